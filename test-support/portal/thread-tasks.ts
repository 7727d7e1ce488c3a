import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { MB } from '@vetportal/contract/limits';
import { UnsupportedTypeError } from '@vetportal/server/src/platform/errors';

export const whichProcess = (): number => process.pid;
export const readSetting = (name: string) => process.env[name];
export const readMissingFile = () => readFile(new URL('no-such-file', import.meta.url));
export const shout = (text: Buffer): Buffer => Buffer.from(text.toString().toUpperCase());
export const die = (): never => process.exit(1);

export function throwUnsupportedType(): never {
  throw new UnsupportedTypeError('Not so', { field: 'file' });
}

export function loop(): never {
  for (;;);
}

/** Allocates outside the heap, where a thread's own memory limits do not apply. */
export function fillBuffers(megabytes: number): number {
  return Array.from({ length: megabytes }, () => Buffer.alloc(MB, 1)).length;
}

export async function waitForFile(path: string): Promise<void> {
  while (!existsSync(path)) await pause(10);
}
