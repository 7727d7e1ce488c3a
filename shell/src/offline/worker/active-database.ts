import type { DBSchema, IDBPDatabase } from 'idb';
import { getAccountStoreName, openDatabase, type DatabaseDefinition } from '../stores/databases';
import { loadActiveAccountId } from '../stores/device';

/** Opens a database of the vet who is logged in. With nobody logged in, there is none. */
export async function openActiveDatabase<Schema extends DBSchema>(
  definition: DatabaseDefinition<Schema>,
): Promise<IDBPDatabase<Schema> | undefined> {
  const accountId = await loadActiveAccountId();
  if (accountId === undefined) return undefined;
  return openDatabase({ ...definition, name: getAccountStoreName(accountId, definition.name) });
}
