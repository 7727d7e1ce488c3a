import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { matchesSearch } from '../../platform/db/listing';
import { folded, holds } from '../../platform/db/search';
import { accounts } from './tables';

/**
 * An account's name, email, phone, clinic, city or registration number contains `word`.
 * `columns`, which must be a subset of those, narrows the search to them.
 */
export function holdsInAccount(word: string, ...among: SQLWrapper[]): SQL {
  const anywhere = holds(folded(accounts, 'text'), word);
  return among.length > 0 ? sql`(${anywhere} and ${matchesSearch([word], ...among)})` : anywhere;
}
