import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { adminRoutes } from './admin-routes';
import { startOutboxErasure } from './erasure';
import { loginRoutes } from './login-routes';
import { accountData } from './personal-data';
import { profileRoutes } from './profile-routes';
import { sweepExpired } from './sweep';

export { addAdmin, firstAdminLink, inviteAdmin } from './admins';
export { approveVets, decideProfileChange, rejectVets } from './decisions';
export { eraseAccounts } from './erasure';
export { hashPassword } from './hashing';
export { identify, startLogin } from './logins';
export { requireStrongPassword } from './new-passwords';
export { holdsInAccount } from './searching';
export { createVet } from './sign-up';
export { accounts, consents, ownerId, profileChanges, type Standing } from './tables';
export { profileOnWire } from './wire';

/** Who people are: sign-up, logins, passwords and profiles. */
export const accountsFeature: Feature = {
  start(api, platform, all) {
    loginRoutes(api, platform);
    profileRoutes(api, platform, all);
    adminRoutes(api, platform);
    startOutboxErasure(platform);
    platform.jobs.every(HOUR, 'sweep-logins', () => sweepExpired(platform));
  },
  personalData: accountData,
};
