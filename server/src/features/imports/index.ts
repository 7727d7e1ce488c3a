import type { Feature } from '../../platform/feature';
import { historyRoutes } from './history-routes';
import { importRoutes } from './import-routes';
import { invitationMail } from './invitations/invitation-mail';
import { invitationRoutes } from './invitations/routes';

export { loadImportedCredits } from './credits/imported-credits';
export { importedCredits, type ImportedCredit } from './tables';

/** Importing members and their past credits from sheets, and inviting those members. */
export const importsFeature: Feature = {
  start(api, platform) {
    importRoutes(api, platform);
    historyRoutes(api, platform);
    invitationRoutes(api, platform);
  },
  bulkMail: [invitationMail],
};
