import { setTimeout as pause } from 'node:timers/promises';
import type { Server } from './harness';
import { measureTime, send, type Request } from './requests';
import { watchThread, type ThreadTime } from './thread-time';

/** A probe request's latency, with the main-thread times of the portal and of this process. */
export interface ProbeResult {
  time: number;
  portal: ThreadTime;
  own: ThreadTime;
}

/** Sends the probes in a loop, pausing 2 ms between rounds, until `work` ends. */
export async function probeDuring(portal: Server, probes: Request[], work: () => Promise<unknown>) {
  const results: ProbeResult[] = [];
  let working = true;
  async function probe(): Promise<void> {
    while (working) {
      for (const request of probes) {
        const [readPortalTime, readOwnTime] = [watchThread(portal.pid), watchThread(process.pid)];
        const time = await measureTime(() => send(portal, request));
        results.push({ time, portal: readPortalTime(), own: readOwnTime() });
      }
      await pause(2);
    }
  }
  await Promise.all([probe(), work().finally(() => (working = false))]);
  return results;
}

export const findSlowest = (results: ProbeResult[]) =>
  results.reduce((a, b) => (b.time > a.time ? b : a));

export function describeProbe({ time, portal, own }: ProbeResult): string {
  const ms = Math.round;
  return (
    `of the slowest probe's ${ms(time)} ms, the request thread ran ${ms(portal.running)} and ` +
    `waited ${ms(portal.queued)} for a core, and the benchmark took ${ms(own.running + own.queued)}`
  );
}
