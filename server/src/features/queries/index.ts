import { eq } from 'drizzle-orm';
import type { Feature } from '../../platform/feature';
import { askedBy } from './asking';
import { queryRoutes } from './routes';
import { queries } from './tables';
import { querySql } from './tallies';

export { loadUnansweredQueries } from './figures';

/**
 * Vets' questions and admins' answers. It imports courses, library and webinars, which must never
 * import it.
 */
export const queriesFeature: Feature = {
  start: queryRoutes,
  subjects: [
    {
      thing: 'query',
      id: queries.id,
      namedBy: ['query_id'],
      knownTo: ({ audience, id }) => (audience === 'admin' ? undefined : eq(queries.askerId, id)),
    },
  ],
  personalData: askedBy,
  sqlDeclarations: querySql,
};
