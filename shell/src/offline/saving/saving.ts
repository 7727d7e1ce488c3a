import type { EncodedCall, RequestError } from '@vetportal/contract/host';
import { withoutSignature, type OfflinePlan } from '@vetportal/contract/offline';
import { showAlert } from '../../alerts/alert-store';
import { isUnreachable, request } from '../../api/request';
import { checkConnection } from '../../connection/connection-store';
import { findResponse, keepResponse } from '../responses';
import { loadSavedItems, openSaved, unstoredFailures } from '../saved-items';
import { isWhole, type StoredItem } from '../stores/saved';
import { createTurns } from '../turns';
import { keepAppFiles } from './app-files';
import { deleteUnusedFiles, downloadFile } from './download';

export { readSavedFile } from './download';

const deviceFullMessage =
  'This device is full. Remove something that you have saved, or free some space, and try again.';
const rereadAfterMs = 24 * 60 * 60 * 1000;

const inTurn = createTurns('saving');
const getPaths = (plan: OfflinePlan) => plan.files.map(({ url }) => withoutSignature(url));

/** An iPhone does not say which network it is on, so any phone that is silent counts. */
function mayBeMobileData(): boolean {
  const { type, saveData } =
    (navigator as { connection?: { type?: string; saveData?: boolean } }).connection ?? {};
  if (saveData || type === 'cellular') return true;
  return type !== 'wifi' && type !== 'ethernet' && matchMedia('(pointer: coarse)').matches;
}

/** Returns false if the item has been removed meanwhile. */
async function change(
  accountId: number,
  id: string,
  changes: Partial<StoredItem>,
): Promise<boolean> {
  const { store, done } = (await openSaved(accountId)).transaction('items', 'readwrite');
  const item = await store.get(id);
  unstoredFailures.delete(id);
  await Promise.all([item && store.put({ ...item, ...changes }), done]).catch((error: unknown) => {
    if ((error as Error).name !== 'QuotaExceededError') throw error;
    unstoredFailures.set(id, deviceFullMessage);
  });
  await loadSavedItems(accountId);
  return Boolean(item);
}

interface Options {
  /** The vet has just asked for it, so nothing needs asking. */
  isAgreed?: boolean;
  /** Its responses are out of date, as after progress has been sent. */
  rereads?: boolean;
}

async function bringUpToDate(
  accountId: number,
  item: StoredItem,
  { isAgreed, rereads }: Options,
): Promise<void> {
  const { id } = item.plan;
  // The plan also has fresh signatures.
  const plan = item.update ? ((await request(item.update)) as OfflinePlan) : item.plan;
  const database = await openSaved(accountId);
  const missing = [];

  for (const planned of plan.files) {
    const file = await database.get('files', withoutSignature(planned.url));

    if (!isWhole(file)) missing.push(planned.url);
  }

  const isStale =
    rereads ||
    plan.extent !== item.plan.extent ||
    String(getPaths(plan)) !== String(getPaths(item.plan)) ||
    Date.now() - item.readAt > rereadAfterMs;
  for (const read of plan.reads) {
    if (isStale || !(await findResponse(accountId, read)))
      await keepResponse(accountId, read, await request(read));
  }
  const known = { plan, failure: undefined, readAt: isStale ? Date.now() : item.readAt };
  if (
    !isAgreed &&
    missing.some((url) => !item.agreedPaths.includes(withoutSignature(url))) &&
    mayBeMobileData()
  ) {
    await change(accountId, id, { ...known, status: 'asking' });
    if (item.status !== 'asking')
      showAlert({
        severity: 'warning',
        message: `“${plan.title}” has more to save. Open Saved to download it.`,
        seconds: 8,
      });
    return;
  }

  if (missing.length > 0) {
    const agreedPaths = [...new Set([...item.agreedPaths, ...getPaths(plan)])];
    if (!(await change(accountId, id, { ...known, status: 'saving', agreedPaths }))) return;
  }
  if (item.update) await keepAppFiles(accountId, true);
  const isStillWanted = async () =>
    (await loadSavedItems(accountId)).some((each) => each.plan.id === id);
  for (const url of missing)
    if (await isStillWanted()) await downloadFile(accountId, url, isStillWanted);
  await change(accountId, id, { ...known, status: 'saved', agreedPaths: getPaths(plan) });
  await deleteUnusedFiles(accountId);
}

/** Downloads what an item lacks, and follows any change to its plan. A failure becomes its status. */
export function updateItem(accountId: number, id: string, options: Options = {}): Promise<void> {
  return inTurn(async () => {
    const item = await (await openSaved(accountId)).get('items', id);
    if (!item || (item.status === 'failed' && !options.isAgreed)) return;
    try {
      await bringUpToDate(accountId, item, options);
    } catch (error) {
      const { name, message, status } = error as RequestError;
      const isSaving = (await (await openSaved(accountId)).get('items', id))?.status === 'saving';
      if (isUnreachable(error) || status === 401 || status === 429 || status >= 500) {
        if (isSaving) await change(accountId, id, { status: 'paused' });
        void checkConnection();
        return;
      }
      const failure =
        name === 'QuotaExceededError'
          ? deviceFullMessage
          : status === 404
            ? 'It is no longer available.'
            : message;
      if (isSaving) showAlert({ severity: 'error', message: failure, seconds: 8 });
      await change(accountId, id, { status: 'failed', failure });
    }
  });
}

export async function saveItem(
  accountId: number,
  plan: OfflinePlan,
  update?: EncodedCall,
): Promise<void> {
  // Without this, the browser may clear everything when space runs low. Firefox asks the vet.
  if (update) void navigator.storage.persist();
  const database = await openSaved(accountId);
  const before = await database.get('items', plan.id);
  const agreedPaths = [...(before?.agreedPaths ?? []), ...getPaths(plan)];
  await database
    .put('items', { plan, update, status: 'saving', agreedPaths, readAt: 0 })
    .catch((error: unknown) => {
      throw (error as Error).name === 'QuotaExceededError' ? new Error(deviceFullMessage) : error;
    });
  await loadSavedItems(accountId);
  void updateItem(accountId, plan.id, { isAgreed: true }).catch(() => undefined);
}

export async function resumeItem(accountId: number, id: string): Promise<void> {
  await change(accountId, id, { status: 'saving', failure: undefined });
  await updateItem(accountId, id, { isAgreed: true });
}

export async function removeItem(accountId: number, id: string): Promise<void> {
  await (await openSaved(accountId)).delete('items', id);
  unstoredFailures.delete(id);
  await deleteUnusedFiles(accountId);
  await loadSavedItems(accountId);
}
