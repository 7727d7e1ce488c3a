import type { ServerResponse } from 'node:http';
import { SECOND } from '../platform/clock';
import { withTimeLimit } from '../platform/time-limit';
import type { Portal } from '../portal';

/** Short, since a browser streaming a video would delay the exit for ever, and can simply retry. */
const graceForReading = 5 * SECOND;
const graceForWriting = 30 * SECOND;
/**
 * The write grace period, plus the jobs' ten seconds, plus a margin. Without a timeout, closing
 * would hang on a frozen database.
 */
const stopLimit = 45 * SECOND;

/** On SIGINT or SIGTERM, stops accepting connections, lets work in flight finish, and exits. */
export function stopOnSignal(portal: Portal): void {
  const { server } = portal.app;
  const writing = new Set<ServerResponse>();
  server.on('request', ({ method }, response) => {
    if (method !== 'GET') writing.add(response.on('close', () => writing.delete(response)));
  });

  let stopping = false;
  function stop(): void {
    if (stopping) return;
    stopping = true;
    const since = Date.now();
    setInterval(() => {
      const grace = writing.size > 0 ? graceForWriting : graceForReading;
      if (Date.now() - since > grace) server.closeAllConnections();
      else server.closeIdleConnections();
    }, 100);
    withTimeLimit('Stopping', stopLimit, portal.close()).then(
      () => process.exit(0),
      (err: unknown) => {
        portal.platform.log.error({ err }, 'The portal did not stop cleanly');
        process.exit(1);
      },
    );
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
