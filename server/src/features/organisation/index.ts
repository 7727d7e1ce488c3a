import type { Feature } from '../../platform/feature';
import { organisationRoutes } from './routes';

export { hasOwnName, loadOrganisation, loadPortalName } from './details';
export { loadCurrentTerms } from './terms';

/** Who runs the portal, and the privacy terms that vets accept. */
export const organisationFeature: Feature = { start: organisationRoutes };
