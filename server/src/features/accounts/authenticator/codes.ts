import { randomBytes } from 'node:crypto';
import { recoveryCodeCount } from '@vetportal/contract/authenticator';
import { Secret, TOTP } from 'otpauth';
import { hashToken } from '../../../platform/secrets/tokens';

export const createKey = (): string => new Secret().base32;

/** What an app reads from the QR code. A colon would end the issuer early, so it is left out. */
export const toSetupUri = (key: string, issuer: string, email: string): string =>
  new TOTP({ secret: key, issuer: issuer.replaceAll(':', ''), label: email }).toString();

/** Anything else that is entered is taken for a recovery code. */
export const isAppCode = (code: string): boolean => /^\d{6}$/.test(code);

/** The time step that a code belongs to, or null. A phone's clock may be one step off. */
export function findCodeStep(key: string, code: string, now: Date): number | null {
  const totp = new TOTP({ secret: key });
  const timestamp = now.getTime();
  const offset = totp.validate({ token: code, timestamp, window: 1 });
  return offset === null ? null : totp.counter({ timestamp }) + offset;
}

/** Each has 80 random bits, so a fast hash is enough. The hyphens are not part of the code. */
export function createRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: recoveryCodeCount }, () => randomBytes(10).toString('hex'));
  return {
    codes: codes.map((code) => code.replace(/.{5}(?!$)/g, '$&-')),
    hashes: codes.map(hashToken),
  };
}
