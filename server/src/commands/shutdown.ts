import type { ServerResponse } from 'node:http';
import { SECOND } from '../platform/clock';
import { withTimeLimit } from '../platform/time-limit';
import type { Portal } from '../portal';

/** Short, since a browser streaming a video would delay the exit for ever, and can simply retry. */
const readGracePeriod = 5 * SECOND;
const writeGracePeriod = 30 * SECOND;
/**
 * The write grace period, plus the jobs' ten seconds, plus a margin. Without a timeout, closing
 * would hang on a frozen database.
 */
const shutdownTimeout = 45 * SECOND;

/** On SIGINT or SIGTERM, stops accepting connections, lets work in flight finish, and exits. */
export function shutDownOnSignal(portal: Portal): void {
  const { server } = portal.app;
  const writesInFlight = new Set<ServerResponse>();
  server.on('request', ({ method }, response) => {
    if (method !== 'GET')
      writesInFlight.add(response.on('close', () => writesInFlight.delete(response)));
  });

  let isShuttingDown = false;
  function stop(): void {
    if (isShuttingDown) return;
    isShuttingDown = true;
    const signalTime = Date.now();
    setInterval(() => {
      const gracePeriod = writesInFlight.size > 0 ? writeGracePeriod : readGracePeriod;
      if (Date.now() - signalTime > gracePeriod) server.closeAllConnections();
      else server.closeIdleConnections();
    }, 100);
    withTimeLimit('Stopping', shutdownTimeout, portal.close()).then(
      () => process.exit(0),
      (err: unknown) => {
        portal.platform.log.error({ err }, 'The portal did not stop cleanly');
        process.exit(1);
      },
    );
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
