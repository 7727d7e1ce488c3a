import type { Feature } from '../../platform/feature';
import { askedBy } from './asking';
import { queryRoutes } from './routes';

export { queries } from './tables';

/** Vets' questions and admins' answers. It imports what they are about, and never the reverse. */
export const queriesFeature: Feature = { start: queryRoutes, personalData: askedBy };
