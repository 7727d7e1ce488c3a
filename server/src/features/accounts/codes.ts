import { randomInt } from 'node:crypto';
import { codeLifeMinutes } from '@vetportal/contract/credentials';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { after, MINUTE } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { ValidationError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { spend } from '../../platform/rate-limits/rate-limits';
import { codesSent, codesTriedFrom, pauseBetweenCodes, type Attempt } from './allowances';
import { codeLetter } from './letters';
import { usesPassword } from './passwords';
import { accounts, oneTimeCodes, type CodePurpose } from './tables';
import { hashOf, newToken } from '../../platform/secrets/tokens';

const maxTries = 5;
const life = codeLifeMinutes * MINUTE;

const named = (authId: string) => eq(oneTimeCodes.authIdHash, hashOf(authId));
const startAgain = 'This request is no longer open. Please start again.';

interface CodeRequest extends Attempt {
  purpose: CodePurpose;
  /** Worked out only once the limits allow the request, because it is costly. */
  passwordHash?: () => Promise<string | null> | string | null;
  authId?: string;
}

/** A request for a code that the rate limits have allowed. */
export interface AllowedCode {
  purpose: CodePurpose;
  email: string;
  authId: string;
  passwordHash: string | null;
}

/** Counts the request against the rate limits, so call it before the transaction. */
export async function allowCode(
  { db, clock }: Platform,
  request: CodeRequest,
): Promise<AllowedCode> {
  const { purpose, email, authId = newToken() } = request;
  await spend(db, clock.now(), [pauseBetweenCodes(purpose, email)], 'An OTP has just been sent.');
  await spend(db, clock.now(), codesSent(request), 'Too many OTPs have been asked for.');
  return { purpose, email, authId, passwordHash: (await request.passwordHash?.()) ?? null };
}

export async function allowResend(
  platform: Platform,
  authId: string,
  ip: string,
): Promise<AllowedCode> {
  const [last] = await platform.db.select().from(oneTimeCodes).where(named(authId));
  if (!last) throw new ValidationError(startAgain);
  const { purpose, email } = last;
  return allowCode(platform, { purpose, email, ip, authId, passwordHash: () => last.passwordHash });
}

/** Mails a code in place of any earlier one for this purpose. Returns the authId it goes with. */
export async function sendCode(
  tx: Db,
  { clock, mail, settings }: Platform,
  { purpose, email, authId, passwordHash }: AllowedCode,
): Promise<string> {
  const [account] = await tx.select().from(accounts).where(eq(accounts.email, email));
  const deliver = purpose === 'sign-up' || (account && usesPassword(account, settings));
  // Without anyone to send it to there is still a code, which cannot be typed, so that every
  // later answer is the same as for a known address.
  const code = deliver ? String(randomInt(1_000_000)).padStart(6, '0') : newToken();
  const row = {
    purpose,
    email,
    authIdHash: hashOf(authId),
    codeHash: hashOf(authId + code),
    passwordHash,
    tries: 0,
    expiresAt: after(clock.now(), life),
    verifiedAt: null,
  };
  const target = [oneTimeCodes.email, oneTimeCodes.purpose];
  await tx.insert(oneTimeCodes).values(row).onConflictDoUpdate({ target, set: row });
  const options = { urgent: true, expiresAt: row.expiresAt };
  if (deliver) await mail.queue(tx, codeLetter(email, purpose, code), options);
  return authId;
}

export interface CodeEntry {
  authId: string;
  otp: string;
  ip: string;
}

const isOpen = (purpose: CodePurpose, authId: string) =>
  and(named(authId), eq(oneTimeCodes.purpose, purpose), isNull(oneTimeCodes.verifiedAt));

/** Uses up one try, and refuses a wrong code. Call it before the transaction, so that the try counts. */
export async function tryCode(
  { db, clock }: Platform,
  purpose: CodePurpose,
  { authId, otp, ip }: CodeEntry,
): Promise<void> {
  const now = clock.now();
  await spend(db, now, [codesTriedFrom(ip)], 'Too many OTPs have been tried.');
  const [code] = await db
    .update(oneTimeCodes)
    .set({ tries: sql`${oneTimeCodes.tries} + 1` })
    .where(isOpen(purpose, authId))
    .returning();
  const field = 'otp';
  if (!code) throw new ValidationError(startAgain, { field });
  if (code.expiresAt <= now) {
    throw new ValidationError('This OTP has expired. Ask for a new one.', { field });
  }
  if (code.tries > maxTries) {
    throw new ValidationError('Too many wrong tries. Ask for a new OTP.', { field });
  }
  if (code.codeHash !== hashOf(authId + otp)) throw new ValidationError('Invalid OTP', { field });
}

/** Accepts, once, a code that has passed `tryCode`. Its authId is then ready for `redeemCode`. */
export async function acceptCode(
  tx: Db,
  purpose: CodePurpose,
  { authId, otp }: Omit<CodeEntry, 'ip'>,
  now: Date,
): Promise<void> {
  const accepted = await tx
    .update(oneTimeCodes)
    .set({ verifiedAt: now, expiresAt: after(now, life) })
    .where(and(isOpen(purpose, authId), eq(oneTimeCodes.codeHash, hashOf(authId + otp))))
    .returning({ email: oneTimeCodes.email });
  if (accepted.length === 0) throw new ValidationError(startAgain, { field: 'otp' });
}

/** Spends a verified authId, and gives what it was for. */
export async function redeemCode(
  tx: Db,
  purpose: CodePurpose,
  authId: string,
  now: Date,
): Promise<{ email: string; passwordHash: string | null }> {
  const [code] = await tx
    .delete(oneTimeCodes)
    .where(and(named(authId), eq(oneTimeCodes.purpose, purpose)))
    .returning();
  if (!code || code.expiresAt <= now) throw new ValidationError(startAgain);
  if (!code.verifiedAt) throw new ValidationError('The OTP has not been verified.');
  return code;
}
