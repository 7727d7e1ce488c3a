import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { nativeConcurrency } from '../../../platform/threads/priority';

const limitConcurrency = pLimit(nativeConcurrency);

// Keyboards differ in how they compose an accented letter.
const normalisePassword = (password: string) => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> =>
  limitConcurrency(() => hash(normalisePassword(password)));

export const verifyPassword = (storedHash: string, password: string): Promise<boolean> =>
  limitConcurrency(() => verify(storedHash, normalisePassword(password)));
