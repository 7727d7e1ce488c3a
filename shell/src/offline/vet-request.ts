import type { HostRequest, RequestError } from '@vetportal/contract/host';
import { createRequestError, isUnreachable, request } from '../api/request';
import { useConnection } from '../connection/connection-store';
import { getOfflineAccountId } from './offline-account';
import { sendOrQueue } from './outbox';
import { findResponse, forgetResponse, keepResponse, toResponseKey } from './responses';
import { loadSavedItems } from './saved-items';

/** After this, a network that neither answers nor fails gives way to the kept response. */
const patienceMs = 8000;

/** Fires `kept`, with the response's key as its `detail`. */
export const responseEvents = new EventTarget();

const ignore = () => undefined;

async function readOrFindKept(accountId: number, call: HostRequest): Promise<unknown> {
  async function findKept() {
    // So that the page which gets this response already knows which files it has.
    await loadSavedItems(accountId);
    return findResponse(accountId, call);
  }
  if (useConnection.getState().lost) {
    const kept = await findKept().catch(ignore);
    if (kept) return kept.body;
  }

  const fresh = request(call);
  fresh
    .then(
      async (body) => {
        // A Wi-Fi login page answers every request, with its HTML.
        if (typeof body !== 'object') return;
        await keepResponse(accountId, call, body);
        responseEvents.dispatchEvent(new CustomEvent('kept', { detail: toResponseKey(call) }));
      },
      ({ status }: RequestError) =>
        status === 403 || status === 404 ? forgetResponse(accountId, call) : undefined,
    )
    .catch(ignore);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooSlow = new Promise(
    (_, reject) => (timer = setTimeout(reject, patienceMs, createRequestError(0))),
  );
  try {
    return await Promise.race([fresh, tooSlow]);
  } catch (error) {
    const kept = isUnreachable(error) ? await findKept().catch(ignore) : undefined;
    return kept ? kept.body : await fresh;
  } finally {
    clearTimeout(timer);
  }
}

/** Calls the API. For a vet with no connection, a read is answered from the device, and a change may wait. */
export function requestOrUseDevice(call: HostRequest): Promise<unknown> {
  const accountId = getOfflineAccountId();
  if (accountId === undefined || call.anonymous || call.download) return request(call);
  if (call.queue) return sendOrQueue(accountId, call, call.queue);
  return (call.keep ?? call.method === 'GET') ? readOrFindKept(accountId, call) : request(call);
}
