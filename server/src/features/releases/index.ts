import type { Feature } from '../../platform/feature';
import { serveAssets } from './assets';
import { errorRoutes } from './errors/routes';
import { loadReleaseData } from './errors/users';
import { servePage } from './page';
import { createRegistryReader } from './registry';
import { releaseRoutes } from './routes';
import { serveServiceWorker } from './service-worker';
import { tokenRoutes } from './token-routes';
import { revokeAdminsTokens } from './tokens';
import { serveWebManifest } from './web-manifest';

export { publishBuiltIn } from './built-in';
export { loadManifestsInUse } from './in-use';
export { lockReleasesForReading } from './store';
export { identifyTeam } from './tokens';

/** The registry of the shell and the modules: publishing releases and serving them to browsers. */
export const releasesFeature: Feature = {
  start(api, platform) {
    const readRegistry = createRegistryReader(platform);
    releaseRoutes(api, platform, readRegistry);
    tokenRoutes(api, platform);
    errorRoutes(api, platform);
    serveAssets(api.app, platform.storage);
    serveServiceWorker(api.app, readRegistry);
    serveWebManifest(api.app, platform, readRegistry);
    servePage(api.app, platform, readRegistry);
  },
  onMasterAccessLost: revokeAdminsTokens,
  personalData: loadReleaseData,
};
