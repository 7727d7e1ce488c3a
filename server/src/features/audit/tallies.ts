import { auditEntries } from '../../platform/audit/tables';
import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';

/** Audit entries, by action (scope) and actor (label). */
export const auditTally = declareTallyKind('audit entries');

export const auditSql = declareTalliedTable(auditEntries, {
  countedColumns: ['action', 'actor'],
  entries: `
    SELECT '${auditTally}', it.action, it.actor, 0, 0`,
});
