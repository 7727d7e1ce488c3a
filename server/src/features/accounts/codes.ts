import { randomInt } from 'node:crypto';
import { codeLifeMinutes } from '@vetportal/contract/credentials';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { after, MINUTE } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { Platform } from '../../platform/platform';
import { spend } from '../../platform/rate-limits/rate-limits';
import { fieldRefusal, Refusal } from '../../platform/refusal';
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

/** Mails a code in place of any earlier one for this purpose. Returns the authId it goes with. */
export async function sendCode(platform: Platform, request: CodeRequest): Promise<string> {
  const { db, clock, mail, settings } = platform;
  const { purpose, email, authId = newToken() } = request;
  await spend(db, clock.now(), [pauseBetweenCodes(purpose, email)], 'An OTP has just been sent.');
  await spend(db, clock.now(), codesSent(request), 'Too many OTPs have been asked for.');

  const [account] = await db.select().from(accounts).where(eq(accounts.email, email));
  const deliver = purpose === 'sign-up' || (account && usesPassword(account, settings));
  // Without anyone to send it to there is still a code, which cannot be typed, so that every
  // later answer is the same as for a known address.
  const code = deliver ? String(randomInt(1_000_000)).padStart(6, '0') : newToken();
  const row = {
    purpose,
    email,
    authIdHash: hashOf(authId),
    codeHash: hashOf(authId + code),
    passwordHash: (await request.passwordHash?.()) ?? null,
    tries: 0,
    expiresAt: after(clock.now(), life),
    verifiedAt: null,
  };
  await db.transaction(async (tx) => {
    const target = [oneTimeCodes.email, oneTimeCodes.purpose];
    await tx.insert(oneTimeCodes).values(row).onConflictDoUpdate({ target, set: row });
    const options = { urgent: true, expiresAt: row.expiresAt };
    if (deliver) await mail.queue(tx, codeLetter(email, purpose, code), options);
  });
  return authId;
}

export async function resendCode(platform: Platform, authId: string, ip: string): Promise<void> {
  const [last] = await platform.db.select().from(oneTimeCodes).where(named(authId));
  if (!last) throw new Refusal(400, startAgain);
  const { purpose, email } = last;
  await sendCode(platform, { purpose, email, ip, authId, passwordHash: () => last.passwordHash });
}

export interface CodeEntry {
  authId: string;
  otp: string;
  ip: string;
}

/** Uses up one try. The right code, once, leaves the authId ready for `redeemCode`. */
export async function verifyCode(
  { db, clock }: Platform,
  purpose: CodePurpose,
  { authId, otp, ip }: CodeEntry,
): Promise<void> {
  const now = clock.now();
  await spend(db, now, [codesTriedFrom(ip)], 'Too many OTPs have been tried.');
  const open = and(
    named(authId),
    eq(oneTimeCodes.purpose, purpose),
    isNull(oneTimeCodes.verifiedAt),
  );
  const [code] = await db
    .update(oneTimeCodes)
    .set({ tries: sql`${oneTimeCodes.tries} + 1` })
    .where(open)
    .returning();
  if (!code) throw fieldRefusal('otp', startAgain);
  if (code.expiresAt <= now) throw fieldRefusal('otp', 'This OTP has expired. Ask for a new one.');
  if (code.tries > maxTries) throw fieldRefusal('otp', 'Too many wrong tries. Ask for a new OTP.');

  const verified = await db
    .update(oneTimeCodes)
    .set({ verifiedAt: now, expiresAt: after(now, life) })
    .where(and(open, eq(oneTimeCodes.codeHash, hashOf(authId + otp))))
    .returning({ email: oneTimeCodes.email });
  if (verified.length === 0) throw fieldRefusal('otp', 'Invalid OTP');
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
  if (!code || code.expiresAt <= now) throw new Refusal(400, startAgain);
  if (!code.verifiedAt) throw new Refusal(400, 'The OTP has not been verified.');
  return code;
}
