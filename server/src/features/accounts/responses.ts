import type { Profile } from '@vetportal/contract/accounts';
import type { LoginResult } from '@vetportal/contract/credentials';
import type { loginDetails } from '@vetportal/contract/login-state';
import { desc, eq } from 'drizzle-orm';
import type { InferType } from 'yup';
import { firstOrNotFound } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { lacksRequiredAuthenticator } from './authenticator/authenticators';
import { getRequestedDetails } from './profile/change-requests';
import { toProfileFields } from './profile/details';
import { getAudience } from './login/logins';
import { getAdminAccess } from './roles';
import { accounts, consents, profileChanges, type Account } from './tables';

const registrationStatusByAudience = {
  incomplete: 'Incomplete_Profile',
  awaiting: 'Unregistered',
  vet: 'registered',
  admin: 'registered',
} as const;

export function toCallerResponse(caller: Omit<Caller, 'loginId'>): InferType<typeof loginDetails> {
  return {
    id: caller.id,
    email: caller.email,
    full_name: caller.name,
    user_type: caller.audience === 'admin' ? 'Admin' : 'Vet',
    registration_status: registrationStatusByAudience[caller.audience],
    user_status: registrationStatusByAudience[caller.audience],
    country: caller.country,
    role: caller.role,
    admin_countries: [...caller.adminCountries],
    permissions: [...caller.permissions],
  };
}

const toAccountResponse = (account: Account, mustSetUpApp: boolean) =>
  toCallerResponse({
    ...account,
    ...getAdminAccess(account, mustSetUpApp),
    audience: getAudience(account),
  });

/** The API's `profile` field repeats `user_status`. */
export const withProfileStatus = <T extends { user_status: string }>(
  details: T,
): T & { profile: string } => ({ ...details, profile: details.user_status });

export function toLoginResponse({
  account,
  token,
  mustSetUpApp = false,
}: {
  account: Account;
  token: string;
  mustSetUpApp?: boolean;
}): LoginResult {
  const data = withProfileStatus(toAccountResponse(account, mustSetUpApp));
  return { id_token: token, email: account.email, user_status: data.user_status, data };
}

export async function loadProfileResponse(
  { db, files, settings }: Platform,
  id: number,
): Promise<Profile> {
  const rows = await db
    .select({ account: accounts, change: profileChanges, consent: consents })
    .from(accounts)
    .leftJoin(profileChanges, eq(profileChanges.accountId, accounts.id))
    .leftJoin(consents, eq(consents.accountId, accounts.id))
    .where(eq(accounts.id, id))
    .orderBy(desc(consents.termsVersion))
    .limit(1);
  const { account, change, consent } = firstOrNotFound(rows, 'account');
  const requested = change && getRequestedDetails(account, change);
  return {
    ...toAccountResponse(account, await lacksRequiredAuthenticator({ db, settings }, account)),
    revision: account.revision,
    ...toProfileFields(account),
    sas_business_card_path: files.personalUrl(account.businessCard),
    rejection: account.status === 'rejected' ? { reason: account.rejectionReason ?? '' } : null,
    requested_change: requested && {
      full_name: requested.name,
      registration_number: requested.registrationNumber,
      country: requested.country,
      phone_number: requested.phone,
      clinic_name: requested.clinicName,
      clinic_address: requested.address,
      clinic_city: requested.city,
      clinic_state: requested.state,
      clinic_pincode: requested.pinCode,
    },
    consent: consent && {
      terms_version: consent.termsVersion,
      given_at: consent.givenAt.toISOString(),
    },
  };
}
