import { types } from 'node:util';
import type { AppError } from '../errors';

/** The most that one task may use before its process is killed. */
export interface Caps {
  /**
   * CPU time, not wall-clock time, so that a busy machine rejects nothing that a quiet one accepts.
   */
  processorMs: number;
  /** How far it may raise the resident memory of its process, buffers and native code included. */
  bytes: number;
}

/** One call of a function that `module` exports. */
export interface Task {
  module: string;
  name: string;
  input: unknown[];
  caps: Caps;
}

/** An error loses its class and its code between threads, so they are sent separately. */
export type Outcome =
  | { result: unknown }
  | { error: ConstructorParameters<typeof AppError> }
  | { failure: unknown; code?: string }
  | { exceeded: 'time' | 'memory' };

/** A Buffer reaches another thread as a bare Uint8Array. */
export function asBuffer(value: unknown): unknown {
  if (!types.isUint8Array(value)) return value;
  return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
}
