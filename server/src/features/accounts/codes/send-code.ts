import { dayjs } from '@vetportal/contract/dayjs';
import { randomInt } from 'node:crypto';
import { recoveryLinkLifetimeMinutes } from '@vetportal/contract/credentials';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { inTransaction } from '../../../platform/db/transactions';
import { ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { loadUses, consume, type RateLimit } from '../../../platform/rate-limits/rate-limits';
import { hashToken, createToken } from '../../../platform/secrets/tokens';
import * as limits from '../rate-limits';
import { loadRateLimitSource, type Client, type RateLimitSource } from '../login/clients';
import { getCodeExpiry, hasAuthId, startAgainMessage } from './codes';
import { addressTakenEmail, emailChangeCodeEmail } from '../email-change/emails';
import { recoveryEmail, signUpEmail } from '../emails';
import { findAccountByEmail } from '../find-account';
import { canRecoverPassword } from '../passwords/passwords';
import { hasGuessesLeft } from './recovery-guesses';
import { logSecurityEvent, withLockoutLog } from '../security-log';
import { accounts, oneTimeCodes, type CodePurpose } from '../tables';
import { issueOneTimeToken } from '../one-time-tokens';

interface CodeRequest {
  purpose: CodePurpose;
  email: string;
  /** For a change of address, the account that asks. */
  accountId?: number | null;
}

/** A request for a code that the rate limits have allowed. */
export interface AllowedCode extends CodeRequest {
  /** Hashes of the networks whose daily limit was charged: the requester's, or none. */
  chargedNetworks: string[];
  /** True when rate limits may stop the owner using a code, so the email needs a link too. */
  needsLink: boolean;
  /** For a resend, the authId of the original request. */
  authId?: string;
  passwordHash?: string | null;
}

const tooManyCodesMessages: Record<CodePurpose, string> = {
  'sign-up': 'Too many OTPs have been asked for.',
  'email-change': 'Too many OTPs have been asked for.',
  recovery:
    'Too many OTPs have been asked for. If this address has an account, the link in its newest mail still works.',
};

/** Counts the request against the rate limits, so call it before the transaction. */
export async function allowCode(
  platform: Platform,
  client: Client,
  request: CodeRequest,
): Promise<AllowedCode> {
  const { db, clock } = platform;
  const { purpose, email } = request;
  const account = await findAccountByEmail(db, email);
  const source = await loadRateLimitSource(platform, client, email, account);
  // One transaction: a rejected request sends no email, so it must not consume any of the limits.
  const rateLimitCheck = inTransaction(db, (tx) =>
    consumeCodeLimits(tx, clock.now(), request, source, client.request.ip),
  );
  const allowed = await withLockoutLog(client.request, account?.id, rateLimitCheck);
  if (purpose === 'recovery') logSecurityEvent(client.request, 'recovery_requested', account?.id);
  return allowed;
}

async function consumeCodeLimits(
  tx: Db,
  now: Date,
  { purpose, email, accountId }: CodeRequest,
  source: RateLimitSource,
  ip: string,
): Promise<AllowedCode> {
  const isStranger = source.kind === 'unknown-network';
  const sourceLimit = limits.codeRequestsPerSource(purpose, email, source);
  const strangersLimit = limits.codeRequestsFromStrangers(purpose, email);
  const chargedNetworks = isStranger ? [limits.hashNetwork(ip)] : [];
  const networkLimits = [
    ...(source.kind === 'known-browser' ? [] : [limits.codeRequestsPerNetwork(ip)]),
    ...chargedNetworks.map((network) => limits.unusedCodesPerNetwork(purpose, network)),
  ];
  await consume(tx, now, [limits.codeResendDelay(purpose, email)], 'An OTP has just been sent.');
  const accountLimits = [
    ...(accountId ? [limits.emailChangeCodesPerAccount(accountId)] : []),
    ...(isStranger ? [sourceLimit, strangersLimit] : [sourceLimit]),
  ];
  await consume(tx, now, accountLimits, tooManyCodesMessages[purpose]);
  await consume(tx, now, networkLimits, 'Too many OTPs have been asked for from this network.');

  // Anyone's request invalidates the previous code, and near these limits no more will be sent. A
  // link survives both, so an attacker who uses up the limits cannot lock the owner out.
  const hasReached = async (limit: RateLimit, uses = limit.max) =>
    (await loadUses(tx, now, limit)) >= uses;
  const needsLink =
    purpose === 'recovery' &&
    ((await hasReached(sourceLimit)) ||
      (await hasReached(strangersLimit, limits.maxCodesPerSource)) ||
      (await hasReached(limits.wrongCodesPerNetwork(ip))));
  return { purpose, email, accountId, chargedNetworks, needsLink };
}

export async function allowResend(
  platform: Platform,
  client: Client,
  authId: string,
): Promise<AllowedCode> {
  const [previousCode] = await platform.db.select().from(oneTimeCodes).where(hasAuthId(authId));
  if (!previousCode) throw new ValidationError(startAgainMessage);
  return {
    ...(await allowCode(platform, client, previousCode)),
    authId,
    passwordHash: previousCode.passwordHash,
  };
}

/** Emails a code that replaces any earlier one for this purpose. Returns its authId. */
export async function sendCode(tx: Db, platform: Platform, allowed: AllowedCode): Promise<string> {
  const { purpose, email, chargedNetworks, authId = createToken(), passwordHash = null } = allowed;
  const expiresAt = getCodeExpiry(platform.clock.now());
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  let isCodeSent = true;
  if (purpose === 'recovery')
    isCodeSent = await sendRecoveryEmail(tx, platform, allowed, code, expiresAt);
  else if (purpose === 'email-change')
    isCodeSent = await sendEmailChangeCode(tx, platform, email, code, expiresAt);
  else await platform.mail.queue(tx, signUpEmail(email, code), { urgent: true, expiresAt });

  const row = {
    authIdHash: hashToken(authId),
    // If no code was emailed, store one that cannot be typed, so that later responses are the same
    // as for any other address.
    codeHash: hashToken(authId + (isCodeSent ? code : createToken())),
    passwordHash,
    accountId: allowed.accountId ?? null,
    tries: 0,
    expiresAt,
    verifiedAt: null,
  };
  const latestCharges = sql`(excluded.charged_networks || ${oneTimeCodes.chargedNetworks})[1:10]`;
  await tx
    .insert(oneTimeCodes)
    .values({ purpose, email, chargedNetworks, ...row })
    .onConflictDoUpdate({
      target: [oneTimeCodes.email, oneTimeCodes.purpose],
      set: { ...row, chargedNetworks: latestCharges },
    });
  return authId;
}

/** A taken address gets a notice instead, so only its owner learns that it is taken. */
async function sendEmailChangeCode(
  tx: Db,
  { mail }: Platform,
  email: string,
  code: string,
  expiresAt: Date,
): Promise<boolean> {
  const isFree = !(await findAccountByEmail(tx, email));
  const message = isFree ? emailChangeCodeEmail(email, code) : addressTakenEmail(email);
  await mail.queue(tx, message, { urgent: true, expiresAt });
  return isFree;
}

/** Emails the code, a link, both or nothing. Returns whether the code was sent. */
async function sendRecoveryEmail(
  tx: Db,
  { clock, mail, settings }: Platform,
  { email, needsLink }: AllowedCode,
  code: string,
  codeExpiresAt: Date,
): Promise<boolean> {
  // Locked, so that a concurrent change of address either comes first or cancels the link too.
  const [account] = await tx
    .select()
    .from(accounts)
    .where(eq(accounts.email, email))
    .for('key share');
  if (!account || !canRecoverPassword(account, settings)) return false;
  const acceptsCode = await hasGuessesLeft(tx, account.id);

  let link;
  let expiresAt = codeExpiresAt;
  if (needsLink || !acceptsCode) {
    expiresAt = dayjs.utc(clock.now()).add(recoveryLinkLifetimeMinutes, 'minute').toDate();
    const token = await issueOneTimeToken(tx, {
      purpose: 'recovery',
      accountId: account.id,
      expiresAt,
    });
    link = `${settings.publicUrl}/recoverpass?token=${token}`;
  }
  const message = recoveryEmail(email, { code: acceptsCode ? code : undefined, link });
  // A separate topic, so that a later email without a link does not replace this one in the queue.
  await mail.queue(tx, message, { urgent: true, expiresAt, topic: link && 'recovery-link' });
  return acceptsCode;
}
