import type { Feature } from '../../platform/feature';
import { offlineRoutes } from './routes';

/** Tells a vet's device what to keep, so that a course, article or recording opens offline. */
export const offlineFeature: Feature = { start: offlineRoutes };
