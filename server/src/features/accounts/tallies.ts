import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';
import { accounts } from './tables';

/** Accounts, by status (scope) and country (label). The status column's SQL name is `standing`. */
export const accountTally = declareTallyKind('accounts');

export const accountSql = declareTalliedTable(accounts, {
  countedColumns: ['standing', 'country'],
  entries: `
    SELECT '${accountTally}', it.standing, coalesce(it.country, ''), 0, 0`,
});
