import { eq } from 'drizzle-orm';
import type { Feature } from '../../platform/feature';
import { askerCountrySql } from './asker-country';
import { loadQueryData } from './create-query';
import { replyAuthorSql } from './reply-authors';
import { queryRoutes } from './routes';
import { queries } from './tables';
import { querySql } from './tallies';

export { createQuerySearch } from './search-source';
export { loadUnansweredQueries } from './unanswered';

/**
 * Vets' questions and admins' answers. It imports courses, library and webinars, which must never
 * import it.
 */
export const queriesFeature: Feature = {
  start: queryRoutes,
  resources: [
    {
      label: 'query',
      id: queries.id,
      idFields: ['query_id'],
      visibleTo: ({ audience, id }) => (audience === 'admin' ? undefined : eq(queries.askerId, id)),
    },
  ],
  personalData: loadQueryData,
  sqlDeclarations: [...querySql, ...askerCountrySql, ...replyAuthorSql],
};
