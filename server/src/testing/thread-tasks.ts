import { threadId } from 'node:worker_threads';
import { UnsupportedTypeError } from '../platform/errors';

export const whichThread = (): number => threadId;
export const shout = (text: Buffer): Buffer => Buffer.from(text.toString().toUpperCase());
export const die = (): never => process.exit(1);

export function refuse(): never {
  throw new UnsupportedTypeError('Not so', { field: 'file' });
}
