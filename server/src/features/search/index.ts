import type { Feature } from '../../platform/feature';
import { searchRoutes } from './routes';

/** A vet's one search, over what other features offer as a `SearchSource`. */
export const searchFeature: Feature = { start: searchRoutes };
