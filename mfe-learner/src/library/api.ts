import * as calls from '@vetportal/contract/library';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { toArticleListInput } from './LibraryPage.reads';

const invalidates = [calls.listVetArticles, calls.readArticle];

export const useArticles = (list: List) =>
  useAnswer(calls.listVetArticles, toArticleListInput(list));

export const useArticleMenus = () => useAnswer(calls.vetArticleMenus);

export const useBookmarkArticle = () =>
  useAction(calls.markArticle, {
    success: ({ bookmark_status }) =>
      bookmark_status.bookmark_flag === 'Y' ? 'Bookmark Added!' : 'Bookmark removed',
    seconds: 2,
    invalidates,
  });

export const useRateArticle = () =>
  useAction(calls.markArticle, { success: 'Rating saved', seconds: 2, invalidates });
