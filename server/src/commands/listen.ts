import { publishBuiltIn } from '../features/releases';
import { describeOutage } from '../platform/outage';
import type { Portal } from '../portal';
import { shutDownOnSignal } from './shutdown';

/** Serves until SIGINT or SIGTERM, and then lets work in flight finish. */
export async function listen(portal: Portal): Promise<void> {
  const { host, port } = portal.platform.settings;
  logOutageRejections(portal);
  await publishBuiltIn(portal.platform);
  try {
    await portal.app.listen({ host, port });
  } catch (error) {
    await portal.close();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use. Set another PORT.' : message;
    throw new Error(`Cannot listen on ${host}:${port}: ${cause}`, { cause: error });
  }

  shutDownOnSignal(portal);
  if (!(await portal.platform.converters.isAnyAvailable())) {
    console.error(
      'Install ffmpeg, and videos get small versions for phones, and those from an iPhone are accepted.',
    );
  }
}

/**
 * pg-boss does not await the statement that completes a job, so a database outage would otherwise
 * end the process with an unhandled rejection.
 */
export function logOutageRejections({ platform }: Portal): void {
  process.on('unhandledRejection', (err) => {
    if (!describeOutage(err)) throw err;
    platform.log.warn({ err }, 'Background work was cut short by an outage');
  });
}
