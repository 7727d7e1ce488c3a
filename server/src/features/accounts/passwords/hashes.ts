import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { nativeWorkAtOnce } from '../../../platform/threads/priority';

const inTurn = pLimit(nativeWorkAtOnce);

// Keyboards differ in how they compose an accented letter.
const composed = (password: string) => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> =>
  inTurn(() => hash(composed(password)));

export const isPasswordOf = (stored: string, password: string): Promise<boolean> =>
  inTurn(() => verify(stored, composed(password)));
