import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { matchesSearch } from '../../platform/db/lists';
import { foldedColumn, containsWord } from '../../platform/db/search';
import { accounts } from './tables';

/**
 * An account's name, email, phone, clinic, city or registration number contains `word`.
 * `columns`, which must be a subset of those, narrows the search to them.
 */
export function accountContains(word: string, ...columns: SQLWrapper[]): SQL {
  const inAnyColumn = containsWord(foldedColumn(accounts, 'text'), word);
  return columns.length > 0
    ? sql`(${inAnyColumn} and ${matchesSearch([word], ...columns)})`
    : inAnyColumn;
}
