import type { ServerResponse } from 'node:http';
import { SECOND } from '../platform/clock';
import { withTimeLimit } from '../platform/time-limit';
import type { Portal } from '../portal';

/** A browser that is streaming a video would hold the process for ever, and can simply ask again. */
const graceForReading = 5 * SECOND;
const graceForWriting = 30 * SECOND;
/** With the jobs' ten seconds and some to spare. Closing would wait for ever on a frozen database. */
const stopLimit = 45 * SECOND;

/** On SIGINT or SIGTERM, takes no new connection, lets work in flight finish, and exits. */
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
