import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';
import { certificates } from './tables';

/** Certificates, by status (scope) and kind of activity (label). */
export const certificateTally = declareTallyKind('certificates');

export const certificateSql = declareTalliedTable(certificates, {
  countedColumns: ['status', 'kind'],
  entries: `
    SELECT '${certificateTally}', it.status, it.kind, 0, 0`,
});
