import { and, eq, ne, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError, firstOrNotFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { accounts, logins } from '../tables';
import { findAuthenticator } from './authenticators';
import { createKey, createRecoveryCodes, findCodeStep } from './codes';
import { authenticatorOnEmail, recoveryCodesRenewedEmail } from './emails';
import { createWrongCodeError } from './second-factor';
import { authenticators } from './tables';

const createAlreadyOnError = () =>
  new ConflictError('You already have an authenticator app. Turn it off to set up another.');

/**
 * Returns the key to put into the app. It belongs to this login, so it survives a reload while the
 * admin is in the app, and no other login ever sees it.
 */
export async function issueSetupKey(tx: Db, caller: Caller): Promise<string> {
  if (await findAuthenticator(tx, caller.id)) throw createAlreadyOnError();
  const rows = await tx
    .update(logins)
    .set({ setupKey: sql`coalesce(${logins.setupKey}, ${createKey()})` })
    .where(eq(logins.id, caller.loginId))
    .returning({ key: sql<string>`${logins.setupKey}` });
  return firstOrNotFound(rows, 'login').key;
}

/** Turns the app on if `code` comes from this login's key. Returns the recovery codes. */
export async function confirmSetup(
  tx: Db,
  { clock, mail, audit, settings }: Platform,
  caller: Caller,
  code: string,
): Promise<string[]> {
  // Locked, so that a concurrent login is either ended below or asked for a code.
  await tx.select().from(accounts).where(eq(accounts.id, caller.id)).for('no key update');
  const isThisLogin = eq(logins.id, caller.loginId);
  const [login] = await tx.select().from(logins).where(isThisLogin);
  if (!login?.setupKey) throw new ConflictError('This set-up is no longer open. Start it again.');
  const lastStep = findCodeStep(login.setupKey, code, clock.now());
  if (lastStep === null) {
    throw createWrongCodeError(
      "That code is not right. Enter the one that the app shows now, and check your phone's clock.",
    );
  }

  const { codes, hashes } = createRecoveryCodes();
  const added = await tx
    .insert(authenticators)
    .values({
      accountId: caller.id,
      key: login.setupKey,
      lastStep,
      recoveryCodeHashes: hashes,
      setUpAt: clock.now(),
    })
    .onConflictDoNothing()
    .returning({ id: authenticators.accountId });
  if (added.length === 0) throw createAlreadyOnError();
  await tx.update(logins).set({ setupKey: null }).where(isThisLogin);
  // The others began with only a password, which may be why the app is wanted.
  await tx.delete(logins).where(and(eq(logins.accountId, caller.id), ne(logins.id, login.id)));
  await audit(tx, caller, 'Turned on authenticator app', caller.email);
  await mail.queue(tx, authenticatorOnEmail(caller, settings));
  return codes;
}

export async function replaceRecoveryCodes(
  tx: Db,
  { mail, audit, settings }: Platform,
  caller: Caller,
): Promise<string[]> {
  const { codes, hashes } = createRecoveryCodes();
  const rows = await tx
    .update(authenticators)
    .set({ recoveryCodeHashes: hashes })
    .where(eq(authenticators.accountId, caller.id))
    .returning({ id: authenticators.accountId });
  firstOrNotFound(rows, 'authenticator app');
  await audit(tx, caller, 'Renewed recovery codes', caller.email);
  await mail.queue(tx, recoveryCodesRenewedEmail(caller, settings));
  return codes;
}
