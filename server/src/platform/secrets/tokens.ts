import { createHash, randomBytes } from 'node:crypto';

export const createToken = (): string => randomBytes(32).toString('base64url');

/** The hash is stored in place of a token, so that a copy of the database grants no access. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('base64url');
