import { and, desc, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { inTransaction } from '../../platform/db/transactions';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { lockActivityHolders, lockWebinarHolders } from './activity-holders';
import { isAnyId, lockHolders, type ActivityKey } from './certificate-rows';
import { recordIssuer } from './designs';
import { insertCertificates } from './store-certificates';
import { waitingCertificates } from './tables';
import { holderJoin, isReadySql, isWaitingForActivity } from './waiting-certificates';

/** Issues those of these vets' waiting certificates that have nothing left to wait for. */
export function releaseCertificates(tx: Db, accountIds: number[], now: Date): Promise<void> {
  return issueWaiting(tx, accountIds, isReadySql, now);
}

/** Issues a webinar's waiting certificates whatever they wait for, so that they can be revoked. */
export async function issueAllWaiting(tx: Db, webinarId: number, now: Date): Promise<void> {
  const accountIds = await lockWebinarHolders(tx, webinarId);
  await issueWaiting(tx, accountIds, isWaitingForActivity({ kind: 'webinar', id: webinarId }), now);
}

async function issueWaiting(
  tx: Db,
  accountIds: number[],
  condition: SQL | undefined,
  now: Date,
): Promise<void> {
  await lockHolders(tx, accountIds);
  const { kind, activityId, accountId, earnedOn } = waitingCertificates;
  const { needsEvaluation, isHolderTold, ...earnedFields } = getTableColumns(waitingCertificates);
  const ready = await tx
    .select({
      ...earnedFields,
      holder: accounts.name,
      registrationNumber: accounts.registrationNumber,
      licenceExpiresOn: accounts.licenceExpiresOn,
    })
    .from(waitingCertificates)
    .innerJoin(accounts, holderJoin)
    .where(and(isAnyId(accountId, accountIds), condition))
    // Of a webinar and its course, the one that was earned first gets the credit.
    .orderBy(accountId, earnedOn, desc(kind), activityId);
  if (ready.length === 0) return;

  await tx.delete(waitingCertificates).where(
    sql`(${kind}, ${activityId}, ${accountId}) in (select * from unnest(
      ${sql.param(ready.map((row) => row.kind))}::text[],
      ${sql.param(ready.map((row) => row.activityId))}::int[],
      ${sql.param(ready.map((row) => row.accountId))}::int[]))`,
  );
  const getIssuer = await recordIssuer(tx);
  await insertCertificates(
    tx,
    ready.map((row) => ({ ...row, ...getIssuer(row.country), issuedAt: now, status: 'valid' })),
  );
}

const holdersPerBatch = 500;

/**
 * Releases the ready certificates of one batch of vets, and returns whether there may be more.
 * After a change of rule, the scheduled job does the rest, so that no request waits for thousands.
 */
export async function releaseNextBatch(tx: Db, now: Date, condition?: SQL): Promise<boolean> {
  const holders = await tx
    .selectDistinct({ id: accounts.id })
    .from(waitingCertificates)
    .innerJoin(accounts, holderJoin)
    .where(and(isReadySql, condition))
    .limit(holdersPerBatch);
  const accountIds = holders.map(({ id }) => id);
  if (accountIds.length > 0) await releaseCertificates(tx, accountIds, now);
  return accountIds.length === holdersPerBatch;
}

/** Scheduled job. It goes only by what is stored, so no certificate is missed, however it got ready. */
export async function releaseAllReady({ db, clock }: Platform): Promise<void> {
  while (await inTransaction(db, (tx) => releaseNextBatch(tx, clock.now())));
}

/** Call this in the transaction that stores a vet's evaluation, with the vet locked. */
export async function releaseAfterEvaluation(
  tx: Db,
  accountId: number,
  activity: ActivityKey,
  now: Date,
): Promise<void> {
  await tx
    .update(waitingCertificates)
    .set({ needsEvaluation: false })
    .where(and(isWaitingForActivity(activity), eq(waitingCertificates.accountId, accountId)));
  await releaseCertificates(tx, [accountId], now);
}

/** For an activity that no longer requires an evaluation, or is deleted. Lock its row first. */
export async function waiveEvaluation(tx: Db, activity: ActivityKey, now: Date): Promise<void> {
  await lockActivityHolders(tx, activity);
  await tx
    .update(waitingCertificates)
    .set({ needsEvaluation: false })
    .where(and(isWaitingForActivity(activity), eq(waitingCertificates.needsEvaluation, true)));
  await releaseNextBatch(tx, now, isWaitingForActivity(activity));
}
