import { maxOutsideActivities } from '@vetportal/contract/cpd';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne, withDuplicateError } from '../../platform/db/rows';
import { ConflictError, firstOrNotFound } from '../../platform/errors';
import type { Files } from '../../platform/files/files';
import { accounts } from '../accounts';
import { withEvidenceQuota } from './evidence-quota';
import { outsideActivities } from './tables';

/** An undefined `evidence` keeps the current file, and null removes it. */
type ActivityInput = Omit<typeof outsideActivities.$inferInsert, 'id'>;

const duplicateMessage = 'Your record already has this activity on that date';

const isOwnActivity = (accountId: number, id: number): SQL | undefined =>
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
export async function addActivity(tx: Db, input: ActivityInput): Promise<number> {
  const { accountId } = input;
  await lockAccount(tx, accountId);
  const count = await tx.$count(outsideActivities, eq(outsideActivities.accountId, accountId));
  if (count >= maxOutsideActivities) {
    throw new ConflictError(`A record holds at most ${maxOutsideActivities} outside activities.`);
  }
  const insert = tx.insert(outsideActivities).values(input).returning();
  const save = () => withDuplicateError(insert, 'title', duplicateMessage);
  return expectOne(await withEvidenceQuota(tx, accountId, save)).id;
}

export async function updateActivity(
  tx: Db,
  files: Files,
  id: number,
  input: ActivityInput,
): Promise<number> {
  const { accountId } = input;
  await lockAccount(tx, accountId);
  const condition = isOwnActivity(accountId, id);
  const before = firstOrNotFound(
    await tx.select().from(outsideActivities).where(condition).for('update'),
    'activity',
  );
  const update = tx.update(outsideActivities).set(input).where(condition);
  await withEvidenceQuota(tx, accountId, () =>
    withDuplicateError(update, 'title', duplicateMessage),
  );
  if (input.evidence !== undefined) await files.release(tx, [before.evidence]);
  return id;
}

export async function removeActivity(
  tx: Db,
  files: Files,
  accountId: number,
  id: number,
): Promise<void> {
  const removed = await tx
    .delete(outsideActivities)
    .where(isOwnActivity(accountId, id))
    .returning();
  await files.release(tx, [firstOrNotFound(removed, 'activity').evidence]);
}
