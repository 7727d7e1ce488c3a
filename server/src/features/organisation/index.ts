import type { Feature } from '../../platform/feature';
import { organisationRoutes } from './routes';

export {
  getPortalName,
  hasOwnName,
  loadOrganisation,
  loadPortalName,
  saveOrganisation,
  type OrganisationChanges,
  type OrganisationDetails,
} from './details';
export { pictureShapeColumn, type PictureShape } from './tables';
export { loadCurrentTerms } from './terms';

/** Who runs the portal, and the privacy terms that vets accept. */
export const organisationFeature: Feature = { start: organisationRoutes };
