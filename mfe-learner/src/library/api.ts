import * as calls from '@vetportal/contract/library';
import { useAction, useAnswer, useWaiting } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { toArticleListInput } from './LibraryPage.reads';

const invalidates = [calls.listVetArticles, calls.readArticle];

export const useArticles = (list: List) =>
  useAnswer(calls.listVetArticles, toArticleListInput(list));

export const useArticleMenus = () => useAnswer(calls.vetArticleMenus);

const toQueueing = (what: string, { file_title, learning_content_id }: calls.Article) => ({
  label: `Your ${what} of ${file_title}`,
  replaces: `article ${what} ${learning_content_id}`,
});

/** The vet's rating or bookmark of an article, if one is in the outbox. */
export const useWaitingMark = (
  { learning_content_id: id }: calls.Article,
  type: 'rating' | 'bookmark_flag',
) =>
  useWaiting(calls.markArticle).find(
    (body) => body.learning_content_id === id && body.type === type,
  );

export const useBookmarkArticle = (article: calls.Article) =>
  useAction(calls.markArticle, {
    success: ({ bookmark_status }) =>
      bookmark_status.bookmark_flag === 'Y' ? 'Bookmark Added!' : 'Bookmark removed',
    seconds: 2,
    invalidates,
    queue: () => toQueueing('bookmark', article),
  });

export const useRateArticle = (article: calls.Article) =>
  useAction(calls.markArticle, {
    success: 'Rating saved',
    seconds: 2,
    invalidates,
    queue: () => toQueueing('rating', article),
  });
