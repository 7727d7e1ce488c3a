import { pluralize } from '@vetportal/contract/pluralize';
import { sql } from 'drizzle-orm';
import { foldedColumn } from '../../platform/db/search';
import type { Caller } from '../../platform/http/access';
import { defineResults, type SearchSource } from '../../platform/search/source';
import { categories } from '../taxonomy';
import { isOfferedIn } from './articles';
import { articlePages, articles } from './tables';

export function createArticleSearch(vet: Caller): SearchSource {
  const { id, title, contentType, authors, pageCount } = articles;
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
    results: defineResults(
      articles,
      { id, title, contentType, authors, pageCount },
      (article, page) => ({
        title: article.title,
        path: `/article/${article.id}${page && page > 1 ? `?page=${page}` : ''}`,
        details: [
          article.contentType,
          article.authors.join(', '),
          ...(article.pageCount ? [pluralize(article.pageCount, 'page')] : []),
        ],
      }),
    ),
  };
}
