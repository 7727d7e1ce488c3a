import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { firstOrNotFound } from '../../platform/errors';
import { articleBookmarks, articleRatings, articles } from './tables';

/** An omitted field is left unchanged. */
interface RatingOrBookmark {
  score?: number | null;
  bookmarked?: boolean;
}

export async function saveRatingOrBookmark(
  tx: Db,
  key: { articleId: number; accountId: number },
  { score, bookmarked }: RatingOrBookmark,
): Promise<void> {
  const thisArticle = eq(articles.id, key.articleId);
  firstOrNotFound(await tx.select().from(articles).where(thisArticle).for('key share'), 'article');

  if (score) {
    const target = [articleRatings.articleId, articleRatings.accountId];
    await tx
      .insert(articleRatings)
      .values({ ...key, score })
      .onConflictDoUpdate({ target, set: { score } });
  }
  if (bookmarked === true) await tx.insert(articleBookmarks).values(key).onConflictDoNothing();
  if (bookmarked === false) {
    const { articleId, accountId } = articleBookmarks;
    await tx
      .delete(articleBookmarks)
      .where(and(eq(articleId, key.articleId), eq(accountId, key.accountId)));
  }
}

export async function loadLibraryData(db: Db, accountId: number): Promise<Record<string, unknown>> {
  return {
    'Article ratings': await db
      .select({ article: articles.title, rating: articleRatings.score })
      .from(articleRatings)
      .innerJoin(articles, eq(articles.id, articleRatings.articleId))
      .where(eq(articleRatings.accountId, accountId)),
    'Bookmarked articles': await db
      .select({ article: articles.title })
      .from(articleBookmarks)
      .innerJoin(articles, eq(articles.id, articleBookmarks.articleId))
      .where(eq(articleBookmarks.accountId, accountId)),
  };
}
