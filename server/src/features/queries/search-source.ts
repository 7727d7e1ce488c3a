import { getThreadPath } from '@vetportal/contract/queries';
import { lte, sql } from 'drizzle-orm';
import { foldedColumn } from '../../platform/db/search';
import { defineResults, type SearchSource } from '../../platform/search/source';
import { queries, queryReplies } from './tables';

const maxTitleLength = 140;

/** Public threads only, and of those only the public replies. */
export function createQuerySearch(): SearchSource {
  const { id, publicThrough } = queries;
  const folded = foldedColumn(queries, 'text');
  return {
    items: sql`select ${id}, ${folded} as title from ${queries} where ${publicThrough} is not null`,
    fields: [
      {
        from: sql`${queryReplies} join ${queries} on ${id} = ${queryReplies.queryId}`,
        id: queryReplies.queryId,
        folded: foldedColumn(queryReplies, 'text'),
        where: lte(queryReplies.id, publicThrough),
        text: queryReplies.text,
        isLong: true,
      },
      // A short question is its own title, and needs no passage.
      {
        from: queries,
        id,
        folded,
        text: sql`case when length(${queries.text}) > ${maxTitleLength} then ${queries.text} end`,
        isLong: true,
      },
    ],
    results: defineResults(queries, { id, text: queries.text }, (query) => {
      const start = Array.from(query.text).slice(0, maxTitleLength).join('');
      return {
        title: start === query.text ? start : `${start.trimEnd()}…`,
        path: getThreadPath(query.id),
        details: ['Answered query'],
      };
    }),
  };
}
