import * as calls from '@vetportal/contract/library';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import { useUploadAction } from '@vetportal/shared-ui/upload';
import { toArticleListInput } from './LibraryPage.reads';

export const useArticles = (list: List) =>
  useAnswer(calls.listAdminArticles, toArticleListInput(list));

export const useArticleMenus = () => useAnswer(calls.adminArticleMenus);

export const useCreateArticle = () =>
  useUploadAction(calls.createArticle, withSuccessAlert('File uploaded successfully!'));

export const useEditArticle = () =>
  useUploadAction(calls.editArticle, withSuccessAlert('File edited successfully!'));

export const useDeleteArticle = () =>
  useAction(calls.deleteArticle, withSuccessAlert('File deleted successfully!'));

/** Prefixes the message of a rejection with `heading`, unless the user cancelled the upload. */
export function withErrorHeading<T>(heading: string, promise: Promise<T>): Promise<T> {
  return promise.catch((error: Error) => {
    if (error.name !== 'AbortError') error.message = `${heading} ${error.message}`;
    throw error;
  });
}
