import { types } from 'node:util';
import type { AppError } from '../errors';

/** One call of a function that `module` exports. */
export interface Task {
  module: string;
  name: string;
  input: unknown[];
}

/** An error loses its class between threads, so an `AppError` travels as its parts. */
export type Outcome = { result: unknown } | { error: ConstructorParameters<typeof AppError> };

/** A Buffer reaches another thread as a bare Uint8Array. */
export function asBuffer(value: unknown): unknown {
  if (!types.isUint8Array(value)) return value;
  return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
}
