// Both the page and the service worker bundle this folder, so it must not use `window`.
import { deleteDB, openDB, type DBSchema, type IDBPDatabase, type OpenDBCallbacks } from 'idb';

const accountParts = ['responses', 'saved', 'outbox'] as const;

/** One of the kinds of data that a device keeps for an account. */
export type AccountPart = (typeof accountParts)[number];

/** An IndexedDB database's name and tables. */
export interface DatabaseDefinition<Schema extends DBSchema, Name extends string = AccountPart> {
  name: Name;
  version: number;
  upgrade: NonNullable<OpenDBCallbacks<Schema>['upgrade']>;
}

const connections = new Map<string, Promise<unknown>>();

/** The name of an account's database for `part`. */
export const getAccountStoreName = (accountId: number, part: AccountPart): string =>
  `vetportal.account.${accountId}.${part}`;

/** Opens a database once, and again after it has been closed. Do not keep the result for long. */
export function openDatabase<Schema extends DBSchema>({
  name,
  version,
  upgrade,
}: DatabaseDefinition<Schema, string>): Promise<IDBPDatabase<Schema>> {
  const open = connections.get(name) as Promise<IDBPDatabase<Schema>> | undefined;
  if (open) return open;
  const forget = () => void connections.delete(name);
  const connection = openDB<Schema>(name, version, {
    upgrade,
    // Another tab is deleting or upgrading it, and waits until every connection has closed.
    blocking(_version, _blockedVersion, event) {
      forget();
      (event.target as IDBDatabase).close();
    },
    terminated: forget,
  });
  connection.catch(forget);
  connections.set(name, connection);
  return connection;
}

/** Deletes all of an account's databases. */
export async function deleteAccountStores(accountId: number): Promise<void> {
  const names = accountParts.map((part) => getAccountStoreName(accountId, part));
  await Promise.all(names.map((name) => deleteDB(name)));
}
