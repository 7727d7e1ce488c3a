import { codeLifeMinutes } from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt, isNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { refund, spend } from '../../../platform/rate-limits/rate-limits';
import { hashOf } from '../../../platform/secrets/tokens';
import { unusedCodesFrom, wrongCodesFrom } from '../allowances';
import type { Client } from '../login/clients';
import { findAccountByEmail } from '../lookup';
import { countRecoveryGuess, maxRecoveryGuesses, refundRecoveryGuess } from './recovery-guesses';
import { logSecurityEvent, withLockoutLog } from '../security-log';
import { oneTimeCodes, type CodePurpose } from '../tables';

const maxTries = 5;

export const getCodeExpiry = (now: Date): Date =>
  dayjs.utc(now).add(codeLifeMinutes, 'minute').toDate();

export const hasAuthId = (authId: string): SQL => eq(oneTimeCodes.authIdHash, hashOf(authId));
export const startAgain = 'This request is no longer open. Please start again.';

export interface CodeEntry {
  authId: string;
  otp: string;
}

const isFor = (purpose: CodePurpose, authId: string) =>
  and(hasAuthId(authId), eq(oneTimeCodes.purpose, purpose));

const isOpen = (purpose: CodePurpose, authId: string) =>
  and(isFor(purpose, authId), isNull(oneTimeCodes.verifiedAt));

/**
 * Returns the code's email address, or throws if the code is wrong. Only a wrong code uses up a
 * try. Call it before the transaction, so that a rollback does not undo the count.
 */
export async function tryCode(
  { db, clock }: Platform,
  { request }: Client,
  purpose: CodePurpose,
  { authId, otp }: CodeEntry,
): Promise<string> {
  const now = clock.now();
  const field = 'otp';
  const [open] = await db.select().from(oneTimeCodes).where(isOpen(purpose, authId));
  if (!open) throw new ValidationError(startAgain, { field });
  if (open.expiresAt <= now) {
    throw new ValidationError('This OTP has expired. Ask for a new one.', { field });
  }
  const account = await findAccountByEmail(db, open.email);

  // Count each attempt before comparing the code, or concurrent guesses would bypass the limits.
  const budget = [wrongCodesFrom(request.ip)];
  const counting = spend(db, now, budget, 'Too many wrong OTPs from this network.');
  await withLockoutLog(request, account?.id, counting);
  const thisCode = and(isOpen(purpose, authId), eq(oneTimeCodes.codeHash, open.codeHash));
  const addTries = (tries: number) =>
    db
      .update(oneTimeCodes)
      .set({ tries: sql`${oneTimeCodes.tries} + ${tries}` })
      .where(thisCode)
      .returning();
  const [code] = await addTries(1);
  if (!code) throw new ValidationError(startAgain, { field });
  if (code.tries > maxTries) {
    throw new ValidationError('Too many wrong tries. Ask for a new OTP.', { field });
  }
  const guesses = purpose === 'recovery' ? await countRecoveryGuess(db, code.email) : 0;

  if (guesses > maxRecoveryGuesses || code.codeHash !== hashOf(authId + otp)) {
    logSecurityEvent(request, 'wrong_code', account?.id, purpose);
    if (guesses === maxRecoveryGuesses) {
      logSecurityEvent(request, 'lockout', account?.id, 'Recovery now needs a link.');
    }
    throw new ValidationError('Invalid OTP', { field });
  }
  await addTries(-1);
  await refund(db, budget);
  if (account && guesses > 0) await refundRecoveryGuess(db, account.id);
  return code.email;
}

/** Marks a code that passed `checkCode` as verified, once. `redeemCode` then accepts its authId. */
export async function acceptCode(
  tx: Db,
  { clock }: Platform,
  { request }: Client,
  purpose: CodePurpose,
  { authId, otp }: CodeEntry,
): Promise<void> {
  const now = clock.now();
  const [code] = await tx
    .update(oneTimeCodes)
    .set({ verifiedAt: now, expiresAt: getCodeExpiry(now) })
    .where(and(isOpen(purpose, authId), eq(oneTimeCodes.codeHash, hashOf(authId + otp))))
    .returning();
  if (!code) throw new ValidationError(startAgain, { field: 'otp' });

  // The email reached its owner, so refund the daily limits for the sends and the wrong attempts.
  await tx.update(oneTimeCodes).set({ chargedNetworks: [] }).where(hasAuthId(authId));
  await refund(tx, [
    ...code.chargedNetworks.map((network) => unusedCodesFrom(purpose, network)),
    ...Array.from({ length: code.tries }, () => wrongCodesFrom(request.ip)),
  ]);
}

const isLive = (purpose: CodePurpose, authId: string, now: Date) =>
  and(isFor(purpose, authId), gt(oneTimeCodes.expiresAt, now));

type Code = typeof oneTimeCodes.$inferSelect;

function requireVerified([code]: Code[]): Code {
  if (!code) throw new ValidationError(startAgain);
  if (!code.verifiedAt) throw new ValidationError('The OTP has not been verified.');
  return code;
}

/** Throws unless the authId's code is verified and unexpired. */
export async function loadVerifiedCode(
  db: Db,
  purpose: CodePurpose,
  authId: string,
  now: Date,
): Promise<Code> {
  const live = isLive(purpose, authId, now);
  return requireVerified(await db.select().from(oneTimeCodes).where(live));
}

/** Deletes and returns a verified code, so that its authId works only once. */
export async function redeemCode(
  tx: Db,
  purpose: CodePurpose,
  authId: string,
  now: Date,
): Promise<Code> {
  const live = isLive(purpose, authId, now);
  return requireVerified(await tx.delete(oneTimeCodes).where(live).returning());
}
