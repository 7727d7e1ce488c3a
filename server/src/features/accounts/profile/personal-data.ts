import type { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { firstOrNotFound } from '../../../platform/errors';
import type { Feature } from '../../../platform/feature';
import { embedFile, streamJsonWithFiles } from '../../../platform/files/embedded-files';
import type { Platform } from '../../../platform/platform';
import { findAuthenticator } from '../authenticator/authenticators';
import { loadLogins } from '../login/own-logins';
import { accounts, consents, formerEmails, profileChanges } from '../tables';

export async function loadAccountData(db: Db, accountId: number): Promise<Record<string, unknown>> {
  const {
    id,
    email,
    status: accountStatus,
    passwordHash,
    businessCard,
    ...details
  } = firstOrNotFound(
    await db.select().from(accounts).where(eq(accounts.id, accountId)),
    'account',
  );
  return {
    // The downloaded file calls the account's status by its SQL name.
    profile: { id, email, standing: accountStatus, ...details },
    businessCard: embedFile(businessCard),
    requestedChanges: await db
      .select()
      .from(profileChanges)
      .where(eq(profileChanges.accountId, id)),
    consents: await db
      .select({ termsVersion: consents.termsVersion, givenAt: consents.givenAt })
      .from(consents)
      .where(eq(consents.accountId, id)),
    formerEmails: await db
      .select({ email: formerEmails.email, changedAt: formerEmails.changedAt })
      .from(formerEmails)
      .where(eq(formerEmails.accountId, id)),
    logins: await loadLogins(db, id),
    authenticatorSetUpAt: (await findAuthenticator(db, id))?.setUpAt,
  };
}

/** Every feature's data about one account, as one JSON document with its files embedded. */
export async function streamPersonalData(
  platform: Platform,
  features: readonly Feature[],
  id: number,
): Promise<Readable> {
  const data: Record<string, unknown> = { downloadedAt: platform.clock.now() };
  for (const feature of features)
    Object.assign(data, await feature.personalData?.(platform.db, id));
  return streamJsonWithFiles(data, platform.files);
}
