import * as calls from '@vetportal/contract/library';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { confirmedWith } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import { useUploadAction } from '@vetportal/shared-ui/upload';
import { toArticleListInput } from './LibraryPage.reads';

export const useArticles = (list: List) =>
  useAnswer(calls.listAdminArticles, toArticleListInput(list));

export const useArticleMenus = () => useAnswer(calls.adminArticleMenus);

export const useCreateArticle = () =>
  useUploadAction(calls.createArticle, confirmedWith('File uploaded successfully!'));

export const useEditArticle = () =>
  useUploadAction(calls.editArticle, confirmedWith('File edited successfully!'));

export const useDeleteArticle = () =>
  useAction(calls.deleteArticle, confirmedWith('File deleted successfully!'));

/** Prefixes the message of a rejection with `heading`, unless the user cancelled the upload. */
export function failingAs<T>(heading: string, attempt: Promise<T>): Promise<T> {
  return attempt.catch((error: Error) => {
    if (error.name !== 'AbortError') error.message = `${heading} ${error.message}`;
    throw error;
  });
}
