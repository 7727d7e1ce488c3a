import { pluralize } from '@vetportal/contract/pluralize';
import { inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { foldedColumn } from '../../platform/db/search';
import type { Caller } from '../../platform/http/access';
import type { SearchSource } from '../../platform/search/source';
import { categories } from '../taxonomy';
import { isOfferedIn } from './articles';
import { articlePages, articles } from './tables';

export function createArticleSearch(db: Db, vet: Caller): SearchSource {
  const { id } = articles;
  const { articleId, folded, text, number } = articlePages;
  return {
    items: sql`select ${id}, ${foldedColumn(articles, 'title')} as title from ${articles}
      where ${isOfferedIn(vet.country ?? 'India')}`,
    fields: [
      { from: articles, id, folded: foldedColumn(articles, 'text'), text: articles.description },
      {
        from: sql`${articles} join ${categories} on ${categories.id} = ${articles.categoryId}`,
        id,
        folded: sql`fold(${categories.name})`,
      },
      { from: articlePages, id: articleId, folded, text, place: number, isLong: true },
    ],
    async describe(ids, pages) {
      const rows = await db.select().from(articles).where(inArray(id, ids));
      return rows.map((article) => {
        const page = pages.get(article.id) ?? 1;
        return {
          id: article.id,
          title: article.title,
          path: `/article/${article.id}${page > 1 ? `?page=${page}` : ''}`,
          details: [
            article.contentType,
            article.authors.join(', '),
            ...(article.pageCount ? [pluralize(article.pageCount, 'page')] : []),
          ],
        };
      });
    },
  };
}
