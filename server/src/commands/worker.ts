import { readSettings } from '../platform/settings';
import { openPortal } from '../portal';
import { logOutageRejections } from './listen';
import { shutDownOnSignal } from './shutdown';

export async function work(): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.databaseUrl) {
    throw new Error(
      "A worker needs the portal's DATABASE_URL. Only one process can open the embedded database.",
    );
  }
  const portal = await openPortal(settings, { isWorker: true });
  logOutageRejections(portal);
  shutDownOnSignal(portal);
  const hasFfmpeg = await portal.platform.converters.findLocal();
  console.log(
    hasFfmpeg
      ? 'The worker is running jobs and converting videos.'
      : 'The worker is running jobs. It has no ffmpeg, so it converts no video.',
  );
}
