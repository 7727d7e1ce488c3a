import { recoveryLinkLifeMinutes, resendAfterSeconds } from '@vetportal/contract/credentials';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { networkOf } from '../../platform/rate-limits/network';
import type { Limit } from '../../platform/rate-limits/rate-limits';
import { hashOf } from '../../platform/secrets/tokens';
import type { Source } from './login/clients';
import type { CodePurpose } from './tables';

// The tightest limits count an account and a source together, so that a stranger elsewhere uses
// up only their own tries. A network alone gets a loose one: it may be a whole college.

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

/** Each costs a check of its strength and a hash. */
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

// A link that is mailed within this period outlasts it.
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

/** Stands for a network in a row, so that no address is stored. */
export const hashNetwork = (ip: string): string => hashOf(networkOf(ip));

/** A code that is then entered is refunded, so real sign-ups do not use this up. */
export const unusedCodesFrom = (purpose: CodePurpose, networkHash: string): Limit => ({
  key: ['unused-code', purpose, networkHash],
  max: 250,
  period: DAY,
});

/** The slips before a right code are refunded. */
export const wrongCodesFrom = (ip: string): Limit => ({
  key: ['wrong-code', networkOf(ip)],
  max: 250,
  period: DAY,
});

/** Sign-up says whether an address is taken, so even those that send no mail are counted. */
export const signUpsFrom = (ip: string): Limit => ({
  key: ['sign-up', networkOf(ip)],
  max: 1000,
  period: HOUR,
});
