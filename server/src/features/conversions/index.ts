import { HOUR } from '../../platform/clock';
import { syncConversions } from '../../platform/conversions/queue';
import type { Feature } from '../../platform/feature';
import { conversionRoutes } from './routes';

/** What admins see of the conversion of their videos. The converting itself is the platform's. */
export const conversionsFeature: Feature = {
  start(api, platform) {
    conversionRoutes(api, platform);
    platform.jobs.every(HOUR, 'sync-conversions', () => syncConversions(platform.db));
  },
};
