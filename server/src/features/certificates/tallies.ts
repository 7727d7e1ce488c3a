import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';
import { certificates } from './tables';

/** Certificates, by status (scope) and kind of activity (label). */
export const certificateTally = declareTallyKind('certificates');

/** Valid certificates, by activity and country (scope, such as `course 12 India`) and day (label). */
export const completionTally = declareTallyKind('completions');

export const certificateSql = declareTalliedTable(certificates, {
  countedColumns: ['status', 'kind', 'activity_id', 'country', 'earned_on'],
  entries: `
    SELECT '${certificateTally}', it.status, it.kind, 0, 0
    UNION ALL
    SELECT '${completionTally}', concat_ws(' ', it.kind, it.activity_id, it.country), to_char(it.earned_on, 'YYYY-MM-DD'), 0, 0
    WHERE it.status = 'valid'`,
});
