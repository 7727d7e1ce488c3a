import type { DBSchema, IDBPDatabase } from 'idb';
import { openDatabase } from './databases';

interface DeviceSchema extends DBSchema {
  /** The service worker cannot read `localStorage`, so it learns here who is logged in. */
  login: { key: 'accountId'; value: number };
}

const openDevice = (): Promise<IDBPDatabase<DeviceSchema>> =>
  openDatabase<DeviceSchema>({
    name: 'vetportal.device',
    version: 1,
    upgrade(database) {
      database.createObjectStore('login');
    },
  });

/** The vet whose stored data may be shown, if one is logged in. */
export async function loadActiveAccountId(): Promise<number | undefined> {
  return (await openDevice()).get('login', 'accountId');
}

export async function saveActiveAccountId(accountId: number | undefined): Promise<void> {
  const device = await openDevice();
  if (accountId === undefined) await device.delete('login', 'accountId');
  else await device.put('login', accountId, 'accountId');
}
