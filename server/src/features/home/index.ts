import type { Feature } from '../../platform/feature';
import { homeRoutes } from './routes';

/** The visitor's and the vet's home pages, made of what other features offer. */
export const homeFeature: Feature = { start: homeRoutes };
