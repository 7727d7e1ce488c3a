import { withoutSignature } from '@vetportal/contract/offline';
import type { IDBPDatabase } from 'idb';
import { openAccountDatabase } from './account-database';
import { getOfflineAccountId } from './offline-account';
import { useOfflineStore } from './offline-store';
import { isWhole, savedDatabase, type SavedSchema, type StoredItem } from './stores/saved';

export const openSaved = (accountId: number): Promise<IDBPDatabase<SavedSchema>> =>
  openAccountDatabase(accountId, savedDatabase);

/** By item id. On a full device, even the fact that it is full cannot be stored. */
export const unstoredFailures = new Map<string, string>();

/** Reads the saved items, and shows them to the modules. */
export async function loadSavedItems(accountId: number): Promise<StoredItem[]> {
  const database = await openSaved(accountId);
  const [stored, files] = await Promise.all([database.getAll('items'), database.getAll('files')]);
  const fileByPath = new Map(files.map((file) => [file.path, file]));
  const items = stored.map(
    ({ plan: { id, title, path, extent, files: planned }, status, failure }) => {
      let [bytes, savedBytes] = [0, 0];
      for (const each of planned) {
        const file = fileByPath.get(withoutSignature(each.url));
        bytes += file?.bytes ?? each.bytes;
        savedBytes += file?.savedBytes ?? 0;
      }
      const unstored = unstoredFailures.get(id);
      return {
        id,
        title,
        path,
        extent,
        status: unstored ? 'failed' : status,
        failure: unstored ?? failure,
        bytes,
        savedBytes,
      };
    },
  );
  if (accountId === getOfflineAccountId())
    useOfflineStore.setState({ items, files: files.filter(isWhole).map(({ path }) => path) });
  return stored;
}
