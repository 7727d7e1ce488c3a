import type { HostRequest, RequestError } from '@vetportal/contract/host';
import {
  sentLateHeader,
  type Queued,
  type Queueing,
  type WaitingCall,
} from '@vetportal/contract/offline';
import type { DBSchema } from 'idb';
import { createKey } from '../api/idempotency-keys';
import { request, sendRequest } from '../api/request';
import { useConnection } from '../connection/connection-store';
import { markTokenExpired, useLoginStore } from '../login/login-store';
import { openAccountDatabase } from './account-database';
import { getOfflineAccountId } from './offline-account';
import { useOfflineStore } from './offline-store';
import { createTurns } from './turns';

interface Entry
  extends Queueing, Pick<HostRequest, 'method' | 'url'>, Pick<WaitingCall, 'failure'> {
  id?: number;
  json?: object;
  /** A `FormData` cannot be stored, but its entries can, files included. */
  form?: [string, FormDataEntryValue][];
  /** Made before the first attempt, so that a lost response never leads to a second effect. */
  idempotencyKey?: string;
}

interface OutboxSchema extends DBSchema {
  calls: { key: number; value: Entry };
}

/** How long a page waits for its call, before it is told that the call is in the outbox. */
const patienceMs = 10_000;

const open = (accountId: number) =>
  openAccountDatabase<OutboxSchema>(accountId, {
    name: 'outbox',
    version: 1,
    upgrade(database) {
      database.createObjectStore('calls', { keyPath: 'id', autoIncrement: true });
    },
  });

/** The calls whose page is still waiting for the response. They are not shown as waiting yet. */
const awaited = new Map<
  number,
  { resolve: (response: unknown) => void; reject: (error: unknown) => void }
>();

const inTurn = createTurns('outbox');

/** Fires `sent` after calls that had been waiting have reached the server. */
export const outboxEvents = new EventTarget();

let sentLateSinceLoad = false;

export const hasSentLateCalls = (): boolean => sentLateSinceLoad;

export async function loadOutbox(accountId: number): Promise<void> {
  const entries = await (await open(accountId)).getAll('calls');
  const outbox = entries.flatMap(({ id = 0, label, replaces, url, json, form = [], failure }) => {
    const body = json ?? Object.fromEntries(form.filter(([, value]) => typeof value === 'string'));
    return awaited.has(id) ? [] : [{ id, label, replaces, url, body, failure }];
  });
  const isSame = JSON.stringify(outbox) === JSON.stringify(useOfflineStore.getState().outbox);
  if (!isSame && accountId === getOfflineAccountId()) useOfflineStore.setState({ outbox });
}

function send(
  { id = 0, method, url, json, form, idempotencyKey }: Entry,
  token: string | null,
): Promise<unknown> {
  const formData = new FormData();
  for (const [name, value] of form ?? []) formData.append(name, value);
  return sendRequest({ method, url, body: form ? formData : json }, token, {
    'Idempotency-Key': idempotencyKey,
    [sentLateHeader]: awaited.has(id) ? undefined : '1',
  });
}

/**
 * Whether to try again later. A 500 may come every time, and must not block the calls behind it.
 */
const isTemporary = (status: number, isAwaited: boolean) =>
  status === 0 || status === 401 || status > 500 || (status === 429 && !isAwaited);

/** Sends the calls in order, and stops at the first that must wait. */
async function sendAll(accountId: number): Promise<void> {
  let hasSentLate = false;
  for (;;) {
    const entry = (await (await open(accountId)).getAll('calls')).find(({ failure }) => !failure);
    const { token } = useLoginStore.getState();
    if (!entry?.id || accountId !== getOfflineAccountId()) break;
    const { id } = entry;
    try {
      const response = await send(entry, token);
      await (await open(accountId)).delete('calls', id);
      hasSentLate ||= !awaited.has(id);
      awaited.get(id)?.resolve(response);
    } catch (error) {
      const { status, message } = error as RequestError;
      if (token && status === 401) markTokenExpired(token);
      if (isTemporary(status, awaited.has(id))) break;
      const [database, page] = [await open(accountId), awaited.get(id)];
      // A refusal that no page is waiting for is kept, so that the vet learns of it.
      if (page) await database.delete('calls', id).finally(() => page.reject(error));
      else if (await database.getKey('calls', id))
        await database.put('calls', { ...entry, failure: message });
    }
  }
  sentLateSinceLoad ||= hasSentLate;
  if (hasSentLate) outboxEvents.dispatchEvent(new Event('sent'));
}

export function flushOutbox(accountId: number): Promise<void> {
  return inTurn(() => sendAll(accountId)).then(() => loadOutbox(accountId));
}

async function store(
  accountId: number,
  { method, url, body, deduplicate }: HostRequest,
  queue: Queueing,
): Promise<number> {
  const { store: calls, done } = (await open(accountId)).transaction('calls', 'readwrite');
  const content = body instanceof FormData ? { form: [...body] } : { json: body };
  const add = async () => {
    for (const { id = 0, replaces } of queue.replaces ? await calls.getAll() : []) {
      if (replaces === queue.replaces && !awaited.has(id)) await calls.delete(id);
    }
    return calls.add({
      ...queue,
      method,
      url,
      ...content,
      idempotencyKey: deduplicate ? createKey() : undefined,
    });
  };
  return (await Promise.all([add(), done]))[0];
}

/** Stores a call before it is sent, so that closing the page cannot lose it. */
export async function sendOrQueue(
  accountId: number,
  call: HostRequest,
  queue: Queueing,
): Promise<unknown> {
  // A device that is full, or blocks storage, can still send it now.
  const id = await store(accountId, call, queue).catch(() => undefined);
  if (id === undefined) return request(call);
  const queued: Queued = { queued: true };
  const isBehindOthers = useOfflineStore.getState().outbox.some(({ failure }) => !failure);
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    if (useConnection.getState().lost) return queued;
    if (isBehindOthers) {
      void flushOutbox(accountId).catch(() => undefined);
      return queued;
    }
    return await new Promise((resolve, reject) => {
      awaited.set(id, { resolve, reject });
      timer = setTimeout(resolve, patienceMs, queued);
      inTurn(() => sendAll(accountId))
        .then(() => resolve(queued), reject)
        .then(() => loadOutbox(accountId))
        .catch(() => undefined);
    });
  } finally {
    clearTimeout(timer);
    awaited.delete(id);
    await loadOutbox(accountId).catch(() => undefined);
  }
}

export async function discardCall(accountId: number, id: number): Promise<void> {
  await (await open(accountId)).delete('calls', id);
  await loadOutbox(accountId);
}
