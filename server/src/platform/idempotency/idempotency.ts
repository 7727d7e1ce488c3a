import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt, inArray, lte } from 'drizzle-orm';
import { HOUR } from '../clock';
import type { Db } from '../db/database';
import { inTransaction } from '../db/transactions';
import { AppError, ConflictError } from '../errors';
import type { Platform } from '../platform';
import { decrypt, encrypt } from './encryption';
import type { KeyedRequest } from './keyed-request';
import { idempotencyKeys } from './tables';

/** Does what must come before a mutation's transaction, and returns the work to do inside it. */
export type Mutation = () => Promise<(tx: Db) => Promise<unknown>>;

interface Outcome {
  response: unknown;
}

/** Runs a mutation, or replays the stored response if one with the same key has succeeded. */
export async function runMutation(
  platform: Platform,
  keyed: KeyedRequest | undefined,
  prepare: Mutation,
): Promise<unknown> {
  const { db } = platform;
  if (!keyed) return inTransaction(db, await prepare());

  const earlier = await findOutcome(db, platform, keyed);
  if (earlier) return earlier.response;
  try {
    const work = await prepare();
    return await inTransaction(db, (tx) => runOnce(tx, platform, keyed, work));
  } catch (error) {
    // The first request may have ended just now, and used up the code or upload that this needs.
    const outcome = error instanceof AppError && (await findOutcome(db, platform, keyed));
    if (outcome) return outcome.response;
    throw error;
  }
}

async function runOnce(
  tx: Db,
  { clock }: Platform,
  { id, accountId, fingerprint, secret, ttl }: KeyedRequest,
  work: (tx: Db) => Promise<unknown>,
): Promise<unknown> {
  const now = clock.now();
  const expiresAt = dayjs.utc(now).add(ttl, 'millisecond').toDate();
  const row = { accountId, fingerprint, response: null, expiresAt };
  // This waits for any transaction that has the same key, and takes over only an expired row.
  const claimed = await tx
    .insert(idempotencyKeys)
    .values({ id, ...row })
    .onConflictDoUpdate({
      target: idempotencyKeys.id,
      set: row,
      setWhere: lte(idempotencyKeys.expiresAt, now),
    })
    .returning({ id: idempotencyKeys.id });
  if (claimed.length === 0) throw createKeyReusedError();

  const response = await work(tx);
  if (response !== undefined) {
    await tx
      .update(idempotencyKeys)
      .set({ response: await encrypt(secret, JSON.stringify(response)) })
      .where(eq(idempotencyKeys.id, id));
  }
  return response;
}

async function findOutcome(
  db: Db,
  { clock, signer }: Platform,
  { id, fingerprint, secret }: KeyedRequest,
): Promise<Outcome | undefined> {
  const [row] = await db
    .select()
    .from(idempotencyKeys)
    .where(and(eq(idempotencyKeys.id, id), gt(idempotencyKeys.expiresAt, clock.now())));
  if (!row) return undefined;
  if (row.fingerprint !== fingerprint) throw createKeyReusedError();
  if (row.response === null) return { response: undefined };
  // The signed URLs in a stored response may have expired.
  const renewSignedUrl = (name: string, value: unknown) =>
    /^sas_|url$/.test(name) && typeof value === 'string' ? signer.renew(value) : value;
  return { response: JSON.parse(await decrypt(secret, row.response), renewSignedUrl) };
}

const createKeyReusedError = () =>
  new ConflictError('This Idempotency-Key has already been used for another request.', {
    code: 'idempotency_key_reused',
  });

/** Call it in the transaction that deletes these accounts. */
export async function deleteIdempotencyKeys(tx: Db, accountIds: number[]): Promise<void> {
  await tx.delete(idempotencyKeys).where(inArray(idempotencyKeys.accountId, accountIds));
}

export function scheduleIdempotencyKeyCleanup({ db, clock, jobs }: Platform): void {
  jobs.every(HOUR, 'sweep-idempotency-keys', async () => {
    await db.delete(idempotencyKeys).where(lte(idempotencyKeys.expiresAt, clock.now()));
  });
}
