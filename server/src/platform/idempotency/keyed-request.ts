import { createHmac } from 'node:crypto';
import { maxIdempotencyKeyLength } from '@vetportal/contract/limits';
import type { FastifyRequest } from 'fastify';
import { DAY, MINUTE } from '../clock';
import { ValidationError } from '../errors';

/** A mutation that came with an Idempotency-Key. */
export interface KeyedRequest {
  /** The same for every request from this sender with this key. */
  id: string;
  /** The same only if the call and its input are too. */
  fingerprint: string;
  /** Encrypts the response, which may contain a token or personal details. It is never stored. */
  secret: Buffer;
  accountId: number | null;
  /** For how many milliseconds a success is remembered. */
  ttl: number;
}

/** Everything that goes into a request's fingerprint. */
interface RequestInput {
  operation: string;
  params: unknown;
  query: unknown;
  body: unknown;
  /** The hash of each file, or the reference of its upload, by the name of its part. */
  files: [string, string][];
}

/** Undefined if the request has no key. */
export function readKeyedRequest(
  { headers, caller, team, token }: FastifyRequest,
  describeInput: () => RequestInput,
): KeyedRequest | undefined {
  const key = headers['idempotency-key'];
  if (!key) return undefined;
  if (typeof key !== 'string' || key.length > maxIdempotencyKeyLength) {
    throw new ValidationError(
      `An Idempotency-Key can have at most ${maxIdempotencyKeyLength} characters.`,
    );
  }
  const derive = (...parts: unknown[]) =>
    createHmac('sha256', key).update(JSON.stringify(parts)).digest();

  const input = describeInput();
  const fingerprint = derive('fingerprint', input).toString('base64url');
  // A visitor has no account, so is identified by their OTP's authId, or else by the input.
  const { authId = input } = (input.body ?? {}) as { authId?: string };
  const sender = caller ? ['account', caller.id] : team ? ['team', token] : ['visitor', authId];
  return {
    id: derive('id', sender).toString('base64url'),
    fingerprint,
    secret: derive('secret', sender),
    accountId: caller?.id ?? null,
    ttl: (caller ?? team) ? 30 * DAY : 10 * MINUTE,
  };
}
