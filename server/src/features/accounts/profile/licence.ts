import type { Validated } from '@vetportal/contract/call';
import type * as calls from '@vetportal/contract/licence';
import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { updateChangeRequest } from './change-requests';
import { requireLicenceDate } from './licence-dates';
import { lockOwnProfile, updateProfile, type ProfileContext } from './update-profile';

/** No admin confirms a first number, so it gets an audit entry instead. */
export async function saveLicence(
  tx: Db,
  context: ProfileContext,
  vet: Caller,
  form: Validated<typeof calls.saveLicence, 'body'>,
): Promise<void> {
  const account = await lockOwnProfile(tx, vet.id, form.revision);
  const registrationNumber = form.registration_number || account.registrationNumber;
  const licenceExpiresOn = (form.licence_expires_on ?? account.licenceExpiresOn) || null;
  const isNewNumber = registrationNumber !== account.registrationNumber;
  if (isNewNumber && account.registrationNumber) {
    throw new ConflictError(
      'You already have a registration number. To change it, edit your profile, and an admin will confirm it.',
      { code: 'registration_number_set', field: 'registration_number' },
    );
  }
  requireLicenceDate(account, licenceExpiresOn, context.clock.now());
  if (!isNewNumber && licenceExpiresOn === account.licenceExpiresOn) return;

  await updateProfile(tx, context, account, { registrationNumber, licenceExpiresOn });
  if (!isNewNumber) return;
  await updateChangeRequest(tx, account, { ...account, registrationNumber });
  // Erasure blanks an entry's subject but not its actor.
  const actor = { email: 'A vet', affectedCountries: [account.country ?? 'India'] } as const;
  const subject = `${account.email}: ${registrationNumber}`;
  await context.audit(tx, actor, 'Added own registration number', subject, account.id);
}
