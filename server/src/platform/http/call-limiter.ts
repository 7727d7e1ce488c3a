// Counted in each process's memory, so that they cost the database nothing.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Call } from '@vetportal/contract/call';
import { dayjs } from '@vetportal/contract/dayjs';
import type { FastifyRequest } from 'fastify';
import type { Clock } from '../clock';
import { RateLimitError } from '../errors';
import { createFairQueue } from '../fair-queue';
import { toNetworkKey } from '../rate-limits/network';

/** Watching a video saves its position a few hundred times an hour. */
export const maxMutationsPerHour = 10_000;

/** Runs a call within its sender's concurrency and rate limits, or throws a `RateLimitError`. */
export type CallLimiter = <T>(
  call: Call,
  request: FastifyRequest,
  work: () => Promise<T>,
) => Promise<T>;

export function createCallLimiter(clock: Clock): CallLimiter {
  // A browser makes six concurrent calls, and the database's pool has ten connections.
  const callQueue = createFairQueue({ runningPerOwner: 6, maxPerOwner: 500 });
  // Calls with files may last minutes, so they have their own queues. Each may use disk space.
  const vetFormQueue = createFairQueue({ runningPerOwner: 10, maxPerOwner: 10 });
  const fileCallQueue = createFairQueue({ runningPerOwner: 100, maxPerOwner: 100 });
  // A whole college may share an IP address, so its visitors do not wait for each other.
  const visitorQueue = createFairQueue({ runningPerOwner: 1000, maxPerOwner: 1000 });
  // But their mutations start one in each turn of the event loop. Reading the forms of a burst of
  // logins all at once would stall every other request.
  const startQueue = createFairQueue({ running: 1, runningPerOwner: 1, maxPerOwner: 1000 });
  const countMutation = createMutationCounter(clock);

  function limitVisitor<T>(call: Call, network: string, work: () => Promise<T>): Promise<T> {
    return visitorQueue(network, async () => {
      if (call.kind === 'mutation') await startQueue(network, () => yieldToEventLoop());
      return work();
    });
  }

  return (call, request, work) => {
    const { caller, team } = request;
    const account = caller?.id ?? team?.module;
    // A connection that has closed has no address.
    if (account === undefined) return limitVisitor(call, toNetworkKey(request.ip || ''), work);
    const isVet = caller !== null && caller.audience !== 'admin';
    if (isVet && call.kind === 'mutation') countMutation(caller.id);
    if (!handlesFiles(call)) return callQueue(account, work);
    return (isVet && !call.download ? vetFormQueue : fileCallQueue)(account, work);
  };
}

export const handlesFiles = ({ files, attachments, download }: Call): boolean =>
  Boolean(files ?? attachments ?? download);

/** Limits each account's mutations, since each may leave rows, if only for its Idempotency-Key. */
export function createMutationCounter(clock: Clock): (accountId: number) => void {
  const counts = new Map<number, number>();
  let countedHour = 0;
  return (accountId) => {
    const now = dayjs.utc(clock.now());
    const hour = now.startOf('hour');
    if (hour.unix() !== countedHour) counts.clear();
    countedHour = hour.unix();
    const count = (counts.get(accountId) ?? 0) + 1;
    counts.set(accountId, count);
    if (count <= maxMutationsPerHour) return;
    throw new RateLimitError('You have made very many changes. Try again in an hour.', {
      retryAfterSeconds: Math.ceil(hour.add(1, 'hour').diff(now, 'second', true)),
    });
  };
}
