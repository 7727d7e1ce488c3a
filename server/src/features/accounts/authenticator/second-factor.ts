import { authenticatorRequiredCode } from '@vetportal/contract/credentials';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { UnauthorizedError, ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { consume, refund } from '../../../platform/rate-limits/rate-limits';
import { hashToken } from '../../../platform/secrets/tokens';
import type { Client } from '../login/clients';
import { wrongAppCodes, wrongAuthenticatorRecoveryCodes } from '../rate-limits';
import { logSecurityEvent, withLockoutLog } from '../security-log';
import type { Account } from '../tables';
import { findAuthenticator } from './authenticators';
import { findCodeStep, isAppCode } from './codes';
import { recoveryCodeUsedEmail } from './emails';
import { authenticators } from './tables';

/** A code whose try has been counted against the account's limits, but which is not yet checked. */
export interface CountedCode {
  code: string;
}

export const createWrongCodeError = (message: string): ValidationError =>
  new ValidationError(message, { code: 'invalid_authenticator_code', field: 'authenticator_code' });

// Counted apart, so that whoever uses up the guesses at the app's codes leaves the owner a way in.
const getLimits = (accountId: number, code: string) =>
  isAppCode(code) ? wrongAppCodes(accountId) : [wrongAuthenticatorRecoveryCodes(accountId)];

/**
 * Counts a try, unless there is no code or no app. Call it after the password is checked, so that a
 * stranger cannot use up the tries, and before the transaction, which a wrong code rolls back.
 */
export async function countCodeTry(
  { db, clock }: Platform,
  { request }: Client,
  { id, status }: Account,
  code: string | undefined,
): Promise<CountedCode | undefined> {
  if (!code || status !== 'admin' || !(await findAuthenticator(db, id))) return undefined;
  const reason = isAppCode(code)
    ? 'Too many wrong codes from the app. A recovery code still works.'
    : 'Too many wrong recovery codes.';
  await withLockoutLog(request, id, consume(db, clock.now(), getLimits(id, code), reason));
  return { code };
}

/** Uses up the code, or throws. It does nothing for an admin who has no app. */
export async function redeemSecondFactor(
  tx: Db,
  { clock, mail, audit, settings }: Platform,
  { request }: Client,
  admin: Account,
  counted: CountedCode | undefined,
): Promise<void> {
  const isTheirs = eq(authenticators.accountId, admin.id);
  // Locked, so that only one of two concurrent requests with the same code succeeds.
  const [app] = await tx.select().from(authenticators).where(isTheirs).for('update');
  if (!app) return;
  if (!counted) {
    throw new UnauthorizedError('Enter the code from your authenticator app.', {
      code: authenticatorRequiredCode,
    });
  }
  const { code } = counted;
  const reject = (message: string) => {
    logSecurityEvent(request, 'wrong_code', admin.id, 'authenticator');
    return createWrongCodeError(message);
  };

  if (isAppCode(code)) {
    const step = findCodeStep(app.key, code, clock.now());
    if (step === null)
      throw reject('That code is not right. Enter the one that the app shows now.');
    if (step <= app.lastStep) throw reject('That code has been used. Wait for the next one.');
    await tx.update(authenticators).set({ lastStep: step }).where(isTheirs);
  } else {
    const left = app.recoveryCodeHashes.filter((hash) => hash !== hashToken(code));
    if (left.length === app.recoveryCodeHashes.length) {
      throw reject('That is neither the 6 digits from your app nor an unused recovery code.');
    }
    await tx.update(authenticators).set({ recoveryCodeHashes: left }).where(isTheirs);
    await audit(tx, admin, 'Used recovery code', `From ${request.ip}`);
    await mail.queue(tx, recoveryCodeUsedEmail(admin, settings, left.length));
  }
  await refund(tx, getLimits(admin.id, code));
}
