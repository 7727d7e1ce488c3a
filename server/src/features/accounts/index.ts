import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { adminLoginRoutes } from './admin-login/routes';
import { codeRoutes } from './codes/routes';
import { loginRoutes } from './login/routes';
import { passwordRoutes } from './passwords/routes';
import { startOutboxErasure } from './profile/erasure';
import { accountData } from './profile/personal-data';
import { profileRoutes } from './profile/routes';
import { signUpRoutes } from './sign-up/routes';
import { sweepExpired } from './sweep';
import { accountSql } from './tallies';
import { decisionRoutes } from './users/decision-routes';
import { userListRoutes } from './users/list-routes';

export { addAdmin, firstAdminLink } from './admin-login/admins';
export { identify, startLogin } from './login/logins';
export { hashPassword } from './passwords/hashes';
export { requireStrongPassword } from './passwords/new-passwords';
export { eraseAccounts } from './profile/erasure';
export { holdsInAccount } from './searching';
export { createVet } from './sign-up/sign-up';
export { accounts, ownerId, type Standing } from './tables';
export { approveVets } from './users/decisions';
export {
  countApprovedVetsIn,
  countProfileChanges,
  hasApprovedVet,
  isApprovedVetIn,
  loadPendingUsers,
} from './users/figures';

/** Sign-up, logins, passwords, profiles and user administration. */
export const accountsFeature: Feature = {
  start(api, platform, all) {
    loginRoutes(api, platform);
    signUpRoutes(api, platform);
    codeRoutes(api, platform);
    passwordRoutes(api, platform);
    profileRoutes(api, platform, all);
    adminLoginRoutes(api, platform);
    userListRoutes(api, platform);
    decisionRoutes(api, platform, all);
    startOutboxErasure(platform);
    platform.jobs.every(HOUR, 'sweep-logins', () => sweepExpired(platform));
  },
  personalData: accountData,
  sqlDeclarations: accountSql,
};
