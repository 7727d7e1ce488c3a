import { otpLifetimeMinutes } from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt, isNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { refund, consume } from '../../../platform/rate-limits/rate-limits';
import { hashToken } from '../../../platform/secrets/tokens';
import { unusedCodesPerNetwork, wrongCodesPerNetwork } from '../rate-limits';
import type { Client } from '../login/clients';
import { findAccountByEmail } from '../find-account';
import { countRecoveryGuess, maxRecoveryGuesses, refundRecoveryGuess } from './recovery-guesses';
import { logSecurityEvent, withLockoutLog } from '../security-log';
import { oneTimeCodes, type CodePurpose } from '../tables';

const maxTries = 5;

export const getCodeExpiry = (now: Date): Date =>
  dayjs.utc(now).add(otpLifetimeMinutes, 'minute').toDate();

export const hasAuthId = (authId: string): SQL => eq(oneTimeCodes.authIdHash, hashToken(authId));
export const startAgainMessage = 'This request is no longer open. Please start again.';

export interface CodeEntry {
  authId: string;
  otp: string;
}

const matchesRequest = (purpose: CodePurpose, authId: string) =>
  and(hasAuthId(authId), eq(oneTimeCodes.purpose, purpose));

const isUnverified = (purpose: CodePurpose, authId: string) =>
  and(matchesRequest(purpose, authId), isNull(oneTimeCodes.verifiedAt));

/**
 * Returns the code's email address, or throws if the code is wrong. Only a wrong code uses up a
 * try. Call it before the transaction, so that a rollback does not undo the count.
 */
export async function checkCode(
  { db, clock }: Platform,
  { request }: Client,
  purpose: CodePurpose,
  { authId, otp }: CodeEntry,
): Promise<string> {
  const now = clock.now();
  const field = 'otp';
  const [pendingCode] = await db.select().from(oneTimeCodes).where(isUnverified(purpose, authId));
  if (!pendingCode) throw new ValidationError(startAgainMessage, { field });
  if (pendingCode.expiresAt <= now) {
    throw new ValidationError('This OTP has expired. Ask for a new one.', { field });
  }
  const account = await findAccountByEmail(db, pendingCode.email);

  // Count each attempt before comparing the code, or concurrent guesses would bypass the limits.
  const limits = [wrongCodesPerNetwork(request.ip)];
  const rateLimitCheck = consume(db, now, limits, 'Too many wrong OTPs from this network.');
  await withLockoutLog(request, account?.id, rateLimitCheck);
  const isThisCode = and(
    isUnverified(purpose, authId),
    eq(oneTimeCodes.codeHash, pendingCode.codeHash),
  );
  const addTries = (tries: number) =>
    db
      .update(oneTimeCodes)
      .set({ tries: sql`${oneTimeCodes.tries} + ${tries}` })
      .where(isThisCode)
      .returning();
  const [code] = await addTries(1);
  if (!code) throw new ValidationError(startAgainMessage, { field });
  if (code.tries > maxTries) {
    throw new ValidationError('Too many wrong tries. Ask for a new OTP.', { field });
  }
  const guesses = purpose === 'recovery' ? await countRecoveryGuess(db, code.email) : 0;

  if (guesses > maxRecoveryGuesses || code.codeHash !== hashToken(authId + otp)) {
    logSecurityEvent(request, 'wrong_code', account?.id, purpose);
    if (guesses === maxRecoveryGuesses) {
      logSecurityEvent(request, 'lockout', account?.id, 'Recovery now needs a link.');
    }
    throw new ValidationError('Invalid OTP', { field });
  }
  await addTries(-1);
  await refund(db, limits);
  if (account && guesses > 0) await refundRecoveryGuess(db, account.id);
  return code.email;
}

/** Marks a code that passed `checkCode` as verified, once. `redeemCode` then accepts its authId. */
export async function markCodeVerified(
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
    .where(and(isUnverified(purpose, authId), eq(oneTimeCodes.codeHash, hashToken(authId + otp))))
    .returning();
  if (!code) throw new ValidationError(startAgainMessage, { field: 'otp' });

  // The email reached its owner, so refund the daily limits for the sends and the wrong attempts.
  await tx.update(oneTimeCodes).set({ chargedNetworks: [] }).where(hasAuthId(authId));
  await refund(tx, [
    ...code.chargedNetworks.map((network) => unusedCodesPerNetwork(purpose, network)),
    ...Array.from({ length: code.tries }, () => wrongCodesPerNetwork(request.ip)),
  ]);
}

const isUnexpired = (purpose: CodePurpose, authId: string, now: Date) =>
  and(matchesRequest(purpose, authId), gt(oneTimeCodes.expiresAt, now));

type OneTimeCode = typeof oneTimeCodes.$inferSelect;

function requireVerified([code]: OneTimeCode[]): OneTimeCode {
  if (!code) throw new ValidationError(startAgainMessage);
  if (!code.verifiedAt) throw new ValidationError('The OTP has not been verified.');
  return code;
}

/** Throws unless the authId's code is verified and unexpired. */
export async function loadVerifiedCode(
  db: Db,
  purpose: CodePurpose,
  authId: string,
  now: Date,
): Promise<OneTimeCode> {
  const condition = isUnexpired(purpose, authId, now);
  return requireVerified(await db.select().from(oneTimeCodes).where(condition));
}

/** Deletes and returns a verified code, so that its authId works only once. */
export async function redeemCode(
  tx: Db,
  purpose: CodePurpose,
  authId: string,
  now: Date,
): Promise<OneTimeCode> {
  const condition = isUnexpired(purpose, authId, now);
  return requireVerified(await tx.delete(oneTimeCodes).where(condition).returning());
}
