import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { adminLoginRoutes } from './admin-login/routes';
import { adminRoutes } from './admins/routes';
import { authenticatorRoutes } from './authenticator/routes';
import { codeRoutes } from './codes/routes';
import { destinationRoutes } from './destination/routes';
import { emailChangeRoutes } from './email-change/routes';
import { loginRoutes } from './login/routes';
import { invitationLinkRoutes } from './new-members/invitation-links';
import { isNewMemberAddress } from './new-members/new-members';
import { passwordRoutes } from './passwords/routes';
import { startOutboxErasure } from './profile/erasure';
import { loadAccountData } from './profile/personal-data';
import { profileRoutes } from './profile/routes';
import { signUpRoutes } from './sign-up/routes';
import { deleteExpiredCredentials } from './delete-expired';
import { accountSql } from './tallies';
import { decisionRoutes } from './users/decision-routes';
import { userListRoutes } from './users/list-routes';

export {
  findAdminWithAuthenticator,
  hasAuthenticatorSql,
  hasMasterWithAuthenticator,
  removeAuthenticator,
} from './authenticator/authenticators';
export { changeAccountEmail } from './email-change/change-email';
export { findDeletedEmails } from './profile/deleted-emails';
export { loadCurrentEmails } from './email-change/former-emails';
export { issueFirstAdminLink } from './admin-login/admins';
export { addAdmin } from './admins/add-admin';
export { changeRole } from './admins/change-role';
export { loadActiveMasters } from './admins/pending';
export { identifyCaller, identifyLinkOwner, startLogin } from './login/logins';
export { issueInvitationLink } from './new-members/invitation-links';
export { isNewMemberSql } from './new-members/new-members';
export { hashPassword } from './passwords/hashes';
export { requireStrongPassword } from './passwords/new-passwords';
export { eraseAccounts } from './profile/erasure';
export { toAdminRole, type AdminRole } from './roles';
export { accountContains } from './search';
export { createVet } from './sign-up/sign-up';
export { accounts, ownerId, type AccountStatus } from './tables';
export { approveVets } from './users/decisions';
export {
  approvedVetCountSql,
  countProfileChanges,
  isApprovedVetInCountry,
  isMailableVet,
  isMember,
  loadPendingUsers,
  mailableVetCountSql,
} from './users/figures';
export { loadUserScope, lockUserScope } from './users/selection';

/** Sign-up, logins, passwords, profiles and user administration. */
export const accountsFeature: Feature = {
  start(api, platform, features) {
    loginRoutes(api, platform);
    signUpRoutes(api, platform);
    destinationRoutes(api);
    invitationLinkRoutes(api, platform);
    platform.mail.withholdFrom(isNewMemberAddress);
    codeRoutes(api, platform);
    passwordRoutes(api, platform);
    authenticatorRoutes(api, platform);
    emailChangeRoutes(api, platform);
    profileRoutes(api, platform, features);
    adminLoginRoutes(api, platform);
    userListRoutes(api, platform);
    decisionRoutes(api, { ...platform, features });
    adminRoutes(api, platform, features);
    startOutboxErasure(platform);
    platform.jobs.every(HOUR, 'sweep-logins', () => deleteExpiredCredentials(platform));
  },
  personalData: loadAccountData,
  sqlDeclarations: accountSql,
};
