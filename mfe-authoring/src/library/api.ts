import * as calls from '@vetportal/contract/library';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { articleFiltersOf } from '@vetportal/shared-ui/article';
import type { List } from '@vetportal/shared-ui/list';
import { useUploadAction } from '@vetportal/shared-ui/upload';

const inline = { seconds: 5, inlineFailure: true };

export const useArticles = (list: List) =>
  useAnswer(calls.listAdminArticles, { query: { page: list.page }, body: articleFiltersOf(list) });

export const useArticleMenus = () => useAnswer(calls.adminArticleMenus);

export const useCreateArticle = () =>
  useUploadAction(calls.createArticle, { ...inline, success: 'File uploaded successfully!' });

export const useEditArticle = () =>
  useUploadAction(calls.editArticle, { ...inline, success: 'File edited successfully!' });

export const useDeleteArticle = () =>
  useAction(calls.deleteArticle, { ...inline, success: 'File deleted successfully!' });

/** Fails as `attempt` does, with `heading` before the reason. A cancelled upload is no error. */
export function failingAs<T>(heading: string, attempt: Promise<T>): Promise<T> {
  return attempt.catch((error: Error) => {
    if (error.name !== 'AbortError') error.message = `${heading} ${error.message}`;
    throw error;
  });
}
