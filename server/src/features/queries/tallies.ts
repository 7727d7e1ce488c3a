import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';
import { queries } from './tables';

/** Queries, by status (scope), visibility (label) and category (item). */
export const queryTally = declareTallyKind('queries');

export const querySql = declareTalliedTable(queries, {
  countedColumns: ['status', 'public_through', 'category_id'],
  entries: `
    SELECT '${queryTally}', it.status, CASE WHEN it.public_through IS NULL THEN 'Private' ELSE 'Public' END,
      coalesce(it.category_id, 0), 0`,
});
