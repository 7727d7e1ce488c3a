import { recoveryLinkLifeMinutes, resendAfterSeconds } from '@vetportal/contract/credentials';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { networkOf } from '../../platform/rate-limits/network';
import type { Limit } from '../../platform/rate-limits/rate-limits';
import { hashOf } from '../../platform/secrets/tokens';
import type { Source } from './login/clients';
import type { CodePurpose } from './tables';

// The tightest limits are keyed by account and source together, so that an attacker elsewhere uses
// up only their own attempts. Limits on a network alone are loose: it may be a whole college.
// A "stranger" is a client whose browser and network are both unknown to the account.

export const wrongPasswordsBy = (email: string, { id }: Pick<Source, 'id'>): Limit => ({
  key: ['password', email, id],
  max: 8,
  period: 5 * MINUTE,
});

export const wrongPasswordsByStrangers = (email: string): Limit => ({
  key: ['password', email],
  max: 40,
  period: 15 * MINUTE,
});

export const wrongPasswordsFrom = (ip: string): Limit => ({
  key: ['password', networkOf(ip)],
  max: 1000,
  period: 15 * MINUTE,
});

/** Each new password costs a strength check and a hash. */
export const newPasswordsFrom = (ip: string): Limit => ({
  key: ['new-password', networkOf(ip)],
  max: 2000,
  period: 15 * MINUTE,
});

export const pauseBetweenCodes = (purpose: CodePurpose, email: string): Limit => ({
  key: ['pause', purpose, email],
  max: 1,
  period: resendAfterSeconds * SECOND,
});

export const codesPerSource = 6;

// A recovery link sent within this period is still valid when the period ends.
const codePeriod = recoveryLinkLifeMinutes * MINUTE;

export const codesAskedBy = (purpose: CodePurpose, email: string, source: Source): Limit => ({
  key: ['code', purpose, email, source.id],
  max: codesPerSource,
  period: codePeriod,
});

export const codesAskedByStrangers = (purpose: CodePurpose, email: string): Limit => ({
  key: ['code', purpose, email],
  max: 15,
  period: codePeriod,
});

export const codesAskedFrom = (ip: string): Limit => ({
  key: ['code', networkOf(ip)],
  max: 1000,
  period: HOUR,
});

/** Identifies a network in a database row without storing an IP address. */
export const hashNetwork = (ip: string): string => hashOf(networkOf(ip));

/** A code that is then entered is refunded, so real sign-ups do not use this up. */
export const unusedCodesFrom = (purpose: CodePurpose, networkHash: string): Limit => ({
  key: ['unused-code', purpose, networkHash],
  max: 250,
  period: DAY,
});

/** Wrong attempts are refunded once the right code is entered. */
export const wrongCodesFrom = (ip: string): Limit => ({
  key: ['wrong-code', networkOf(ip)],
  max: 250,
  period: DAY,
});

/** Sign-up reveals whether an address is taken, so attempts that send no email count too. */
export const signUpsFrom = (ip: string): Limit => ({
  key: ['sign-up', networkOf(ip)],
  max: 1000,
  period: HOUR,
});
