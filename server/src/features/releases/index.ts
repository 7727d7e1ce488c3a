import type { Feature } from '../../platform/feature';
import { serveAssets } from './assets';
import { servePage } from './page';

export { publishBuiltIn } from './built-in';

/** The registry of the shell and the modules, and the serving of them to browsers. */
export const releasesFeature: Feature = {
  start({ app }, platform) {
    serveAssets(app, platform.storage);
    servePage(app, platform);
  },
};
