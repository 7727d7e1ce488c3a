import { resendAfterSeconds } from '@vetportal/contract/credentials';
import { HOUR, MINUTE, SECOND } from '../../platform/clock';
import { networkOf } from '../../platform/rate-limits/network';
import type { Limit } from '../../platform/rate-limits/rate-limits';
import type { CodePurpose } from './tables';

// The tightest limits count an account and an address together, so that a stranger elsewhere uses
// up only their own tries. An address alone gets a loose one: it may be a whole college.

/** The e-mail address that a request is about, and the IP address that it came from. */
export interface Attempt {
  email: string;
  ip: string;
}

export const wrongPasswordsFor = ({ email, ip }: Attempt): Limit[] => [
  { key: ['password', email, networkOf(ip)], max: 8, period: 5 * MINUTE },
  { key: ['password', email], max: 40, period: 15 * MINUTE },
];

export const wrongPasswordsFrom = (ip: string): Limit => ({
  key: ['password', networkOf(ip)],
  max: 1000,
  period: 15 * MINUTE,
});

export const pauseBetweenCodes = (purpose: CodePurpose, email: string): Limit => ({
  key: ['pause', purpose, email],
  max: 1,
  period: resendAfterSeconds * SECOND,
});

export const codesSent = ({ email, ip }: Attempt): Limit[] => [
  { key: ['code', email, networkOf(ip)], max: 6, period: HOUR },
  { key: ['code', email], max: 15, period: HOUR },
  { key: ['code', networkOf(ip)], max: 1000, period: HOUR },
];

export const codesTriedFrom = (ip: string): Limit => ({
  key: ['code-try', networkOf(ip)],
  max: 2000,
  period: 15 * MINUTE,
});

/** Sign-up says whether an address is taken, so even those that send no mail are counted. */
export const signUpsFrom = (ip: string): Limit => ({
  key: ['sign-up', networkOf(ip)],
  max: 1000,
  period: HOUR,
});
