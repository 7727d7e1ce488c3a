import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';
import { queries } from './tables';

/** Queries, by status (scope), visibility (label) and category (item). */
export const queryTally = declareTallyKind('queries');

/** The same for each country: by country (scope), "status visibility" (label) and category. */
export const countryQueryTally = declareTallyKind('queries by country');

const visibility = `CASE WHEN it.public_through IS NULL THEN 'Private' ELSE 'Public' END`;

export const querySql = declareTalliedTable(queries, {
  countedColumns: ['status', 'public_through', 'category_id', 'country'],
  entries: `
    SELECT '${queryTally}', it.status, ${visibility},
      coalesce(it.category_id, 0), 0
    UNION ALL
    SELECT '${countryQueryTally}', it.country, it.status || ' ' || ${visibility},
      coalesce(it.category_id, 0), 0
    WHERE it.country IS NOT NULL`,
});
