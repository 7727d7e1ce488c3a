import type { DBSchema, IDBPDatabase } from 'idb';
import { getOfflineAccountId } from './offline-account';
import { getAccountStoreName, openDatabase, type DatabaseDefinition } from './stores/databases';

/**
 * Opens a database of the vet who is logged in. It rejects for any other account, so that work
 * that outlives a logout can neither recreate that account's data nor write into the next one's.
 */
export async function openAccountDatabase<Schema extends DBSchema>(
  accountId: number,
  definition: DatabaseDefinition<Schema>,
): Promise<IDBPDatabase<Schema>> {
  if (accountId !== getOfflineAccountId()) throw new DOMException('Logged out', 'AbortError');
  return openDatabase({ ...definition, name: getAccountStoreName(accountId, definition.name) });
}
