import { recoveryLinkLifetimeMinutes, resendAfterSeconds } from '@vetportal/contract/credentials';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { toNetworkKey } from '../../platform/rate-limits/network';
import type { RateLimit } from '../../platform/rate-limits/rate-limits';
import { hashToken } from '../../platform/secrets/tokens';
import type { RateLimitSource } from './login/clients';
import type { CodePurpose } from './tables';

// The tightest limits are keyed by account and source together, so that an attacker elsewhere uses
// up only their own attempts. Limits on a network alone are loose: it may be a whole college.
// A "stranger" is a client whose browser and network are both unknown to the account.

export const wrongPasswordsPerSource = (
  email: string,
  { id }: Pick<RateLimitSource, 'id'>,
): RateLimit => ({
  key: ['password', email, id],
  max: 8,
  period: 5 * MINUTE,
});

export const wrongPasswordsFromStrangers = (email: string): RateLimit => ({
  key: ['password', email],
  max: 40,
  period: 15 * MINUTE,
});

export const wrongPasswordsPerNetwork = (ip: string): RateLimit => ({
  key: ['password', toNetworkKey(ip)],
  max: 1000,
  period: 15 * MINUTE,
});

/** Each new password costs a strength check and a hash. */
export const newPasswordsPerNetwork = (ip: string): RateLimit => ({
  key: ['new-password', toNetworkKey(ip)],
  max: 2000,
  period: 15 * MINUTE,
});

export const codeResendDelay = (purpose: CodePurpose, email: string): RateLimit => ({
  key: ['pause', purpose, email],
  max: 1,
  period: resendAfterSeconds * SECOND,
});

export const maxCodesPerSource = 6;

// A recovery link sent within this period is still valid when the period ends.
const codePeriod = recoveryLinkLifetimeMinutes * MINUTE;

export const codeRequestsPerSource = (
  purpose: CodePurpose,
  email: string,
  source: RateLimitSource,
): RateLimit => ({
  key: ['code', purpose, email, source.id],
  max: maxCodesPerSource,
  period: codePeriod,
});

export const codeRequestsFromStrangers = (purpose: CodePurpose, email: string): RateLimit => ({
  key: ['code', purpose, email],
  max: 15,
  period: codePeriod,
});

export const codeRequestsPerNetwork = (ip: string): RateLimit => ({
  key: ['code', toNetworkKey(ip)],
  max: 1000,
  period: HOUR,
});

/** Identifies a network in a database row without storing an IP address. */
export const hashNetwork = (ip: string): string => hashToken(toNetworkKey(ip));

/** A code that is then entered is refunded, so real sign-ups do not use this up. */
export const unusedCodesPerNetwork = (purpose: CodePurpose, networkHash: string): RateLimit => ({
  key: ['unused-code', purpose, networkHash],
  max: 250,
  period: DAY,
});

/** Wrong attempts are refunded once the right code is entered. */
export const wrongCodesPerNetwork = (ip: string): RateLimit => ({
  key: ['wrong-code', toNetworkKey(ip)],
  max: 250,
  period: DAY,
});

/** Sign-up reveals whether an address is taken, so attempts that send no email count too. */
export const signUpsPerNetwork = (ip: string): RateLimit => ({
  key: ['sign-up', toNetworkKey(ip)],
  max: 1000,
  period: HOUR,
});

/** The other limits on codes are per address, and a vet may type any number of addresses. */
export const emailChangeCodesPerAccount = (accountId: number): RateLimit => ({
  key: ['email-change', String(accountId)],
  max: maxCodesPerSource,
  period: codePeriod,
});

// Only someone who has the password gets to guess these, so the limits need no source.
export const wrongAppCodes = (accountId: number): RateLimit[] => [
  { key: ['app-code', String(accountId)], max: 5, period: 5 * MINUTE },
  { key: ['app-code-daily', String(accountId)], max: 20, period: DAY },
];

export const wrongAuthenticatorRecoveryCodes = (accountId: number): RateLimit => ({
  key: ['authenticator-recovery-code', String(accountId)],
  max: 5,
  period: 5 * MINUTE,
});
