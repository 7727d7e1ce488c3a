import { publishBuiltIn } from '../features/releases';
import type { Portal } from '../portal';

/** Serves until SIGINT or SIGTERM, and then lets work in flight finish. */
export async function listen(portal: Portal): Promise<void> {
  const { host, port } = portal.platform.settings;
  await publishBuiltIn(portal.platform);
  try {
    await portal.app.listen({ host, port });
  } catch (error) {
    await portal.close();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use. Set another PORT.' : message;
    throw new Error(`Cannot listen on ${host}:${port}: ${cause}`, { cause: error });
  }

  let closing: Promise<void> | undefined;
  const stop = () => {
    // A browser that is streaming a video would otherwise hold the process for ever.
    setTimeout(() => {
      portal.app.server.closeAllConnections();
    }, 5000).unref();
    closing ??= portal.close().then(() => process.exit(0));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
