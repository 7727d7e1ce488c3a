import type { Article } from '@vetportal/contract/library';
import { BookmarkButton } from '@vetportal/shared-ui/rating';
import type { ReactNode } from 'react';
import { useBookmarkArticle, useWaitingMark } from './api';

export function ArticleBookmark({ article }: { article: Article }): ReactNode {
  const bookmark = useBookmarkArticle(article);
  const waiting = useWaitingMark(article, 'bookmark_flag');
  const { learning_content_id } = article;
  return (
    <BookmarkButton
      marked={(waiting?.bookmark_flag ?? article.bookmark) === 'Y'}
      busy={bookmark.isPending}
      onChange={(marked) => {
        const bookmark_flag = marked ? 'Y' : 'N';
        bookmark.mutate({ body: { type: 'bookmark_flag', learning_content_id, bookmark_flag } });
      }}
    />
  );
}
