import { maxOutsideActivities } from '@vetportal/contract/cpd';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { only, refusingDuplicates } from '../../platform/db/rows';
import { ConflictError, found } from '../../platform/errors';
import type { Files } from '../../platform/files/files';
import { accounts } from '../accounts';
import { withinEvidenceQuota } from './evidence-quota';
import { outsideActivities } from './tables';

/** An undefined `evidence` keeps the current file, and null removes it. */
type Declaration = Omit<typeof outsideActivities.$inferInsert, 'id'>;

const declaredTwice = 'Your record already has this activity on that date';

const isOwn = (accountId: number, id: number): SQL | undefined =>
  and(eq(outsideActivities.id, id), eq(outsideActivities.accountId, accountId));

/** Stops two concurrent changes from together exceeding the activity limit or evidence quota. */
async function lockAccount(tx: Db, accountId: number): Promise<void> {
  await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(eq(accounts.id, accountId))
    .for('no key update');
}

/** Returns the new activity's id. */
export async function declareActivity(tx: Db, declaration: Declaration): Promise<number> {
  const { accountId } = declaration;
  await lockAccount(tx, accountId);
  const count = await tx.$count(outsideActivities, eq(outsideActivities.accountId, accountId));
  if (count >= maxOutsideActivities) {
    throw new ConflictError(`A record holds at most ${maxOutsideActivities} outside activities.`);
  }
  const insert = tx.insert(outsideActivities).values(declaration).returning();
  const save = () => refusingDuplicates(insert, 'title', declaredTwice);
  return only(await withinEvidenceQuota(tx, accountId, save)).id;
}

export async function changeActivity(
  tx: Db,
  files: Files,
  id: number,
  declaration: Declaration,
): Promise<number> {
  const { accountId } = declaration;
  await lockAccount(tx, accountId);
  const own = isOwn(accountId, id);
  const before = found(
    await tx.select().from(outsideActivities).where(own).for('update'),
    'activity',
  );
  const update = tx.update(outsideActivities).set(declaration).where(own);
  await withinEvidenceQuota(tx, accountId, () =>
    refusingDuplicates(update, 'title', declaredTwice),
  );
  if (declaration.evidence !== undefined) await files.release(tx, [before.evidence]);
  return id;
}

export async function removeActivity(
  tx: Db,
  files: Files,
  accountId: number,
  id: number,
): Promise<void> {
  const removed = await tx.delete(outsideActivities).where(isOwn(accountId, id)).returning();
  await files.release(tx, [found(removed, 'activity').evidence]);
}
