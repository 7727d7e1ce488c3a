import { isDeepStrictEqual } from 'node:util';
import type { ProfileForm } from '@vetportal/contract/accounts';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { loadCurrentTerms } from '../../organisation';
import { isNewMember } from '../new-members/new-members';
import { accounts, consents, nextRevisionSql, type Account } from '../tables';
import { storeChangeRequest, type ChangeRequest } from './change-requests';
import { toProfileDetails, type ProfileDetails } from './details';
import { requireLicenceDate } from './licence-dates';
import { requireMobileNumber } from './phone-numbers';
import { lockOwnProfile, updateProfile, type ProfileContext } from './update-profile';

/** Saves a profile. For a new or rejected vet, this also requests approval. */
export async function saveProfile(
  tx: Db,
  context: ProfileContext,
  accountId: number,
  { form, card }: { form: ProfileForm; card?: string },
): Promise<void> {
  const now = context.clock.now();
  const account = await lockOwnProfile(tx, accountId, form.revision);
  const details = toProfileDetails(account, form);
  async function updateAccount(values: Partial<Account>, requestChanged = false) {
    // An unchanged save must not raise the revision, or an admin's decision would get a conflict.
    if (!requestChanged && isDeepStrictEqual({ ...account, ...values }, account)) return;
    await updateProfile(tx, context, account, values);
  }

  if (account.status === 'admin') {
    await updateAccount({ name: details.name });
    return;
  }

  await requireMobileNumber(tx, account, details);
  requireLicenceDate(account, details.licenceExpiresOn, now);
  const businessCard = card ?? (form.remove_business_card ? null : account.businessCard);
  if (account.status === 'approved') {
    const { immediate, request } = splitChanges(account, details);
    const activatedAt = isNewMember(account) ? now : account.activatedAt;
    await updateAccount(
      { ...immediate, businessCard, activatedAt },
      await storeChangeRequest(tx, accountId, request, now),
    );
  } else {
    const appliedAt = account.status === 'pending' ? account.appliedAt : now;
    await updateAccount({
      ...details,
      businessCard,
      status: 'pending',
      appliedAt,
      rejectionReason: null,
    });
  }
  if (account.businessCard && account.businessCard !== businessCard) {
    await context.files.release(tx, [account.businessCard]);
  }

  const { version } = await loadCurrentTerms(tx);
  await tx
    .insert(consents)
    .values({ accountId, termsVersion: version, givenAt: now })
    .onConflictDoNothing();
}

export async function saveAdminName(
  tx: Db,
  { audit }: Platform,
  admin: Caller,
  typedName: string,
): Promise<void> {
  const name = typedName.replace(/\s+/g, ' ');
  if (name === admin.name) return;
  await tx
    .update(accounts)
    .set({ name, revision: nextRevisionSql })
    .where(eq(accounts.id, admin.id));
  await audit(tx, admin, 'Changed own name', admin.name ? `${admin.name} to ${name}` : name);
}

/** A new name, number or country needs an admin's confirmation. The rest apply immediately. */
export function splitChanges(
  account: Account,
  details: ProfileDetails,
): { immediate: Partial<ProfileDetails>; request: ChangeRequest | null } {
  const {
    name,
    registrationNumber,
    country,
    occupation,
    dateOfBirth,
    licenceExpiresOn,
    ...contact
  } = details;
  const personal = { occupation, dateOfBirth, licenceExpiresOn };
  const request = { name, registrationNumber, country, ...contact };
  // A phone number and a workplace belong to a country, so they wait with a change of country.
  if (country !== account.country) return { immediate: personal, request };

  const needsAdmin = name !== account.name || registrationNumber !== account.registrationNumber;
  return {
    immediate: { ...personal, ...contact },
    request: needsAdmin ? request : null,
  };
}
