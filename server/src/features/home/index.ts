import type { Feature } from '../../platform/feature';
import { homeRoutes } from './routes';

/** The visitor's and the vet's home pages, gathered from other features. */
export const homeFeature: Feature = { start: homeRoutes };
