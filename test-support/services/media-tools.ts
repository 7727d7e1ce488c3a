import { findFfmpeg } from '@vetportal/server/src/platform/conversions/ffmpeg';
import { lookForChromium } from './chromium';
import { installSystemPackages } from './debian';

/** ffmpeg converts videos. Chromium opens the portal with its server stopped, which Cypress cannot. */
export async function installMediaTools(): Promise<void> {
  const missing = [
    ...((await findFfmpeg('ffmpeg')) ? [] : ['ffmpeg']),
    ...(lookForChromium() ? [] : ['chromium']),
  ];
  if (missing.length > 0)
    await installSystemPackages('Testing conversions and offline use', missing);
}
