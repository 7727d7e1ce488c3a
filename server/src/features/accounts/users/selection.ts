import { revisionConflict } from '@vetportal/contract/revisions';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError, NotFoundError } from '../../../platform/errors';
import { accounts, type Standing } from '../tables';

const inWords: Record<Standing, string> = {
  incomplete: 'has not sent a profile yet',
  pending: 'is awaiting approval',
  rejected: 'has been rejected',
  approved: 'is an approved vet',
  admin: 'is an admin',
};

/** The users that an action applies to and, in the same order, the revisions that the admin saw. */
interface Selection {
  user_id: number[];
  revisions?: (number | null | undefined)[] | null;
}

/**
 * Locks the selected users until `tx` ends. Throws, failing the whole action, if any of them is
 * deleted, has changed since the admin saw them, or has a status that is not in `allowed`.
 */
export async function lockSelection(
  tx: Db,
  { user_id: ids, revisions }: Selection,
  allowed: Standing[],
): Promise<void> {
  const { id, email, standing, revision } = accounts;
  const users = await tx
    .select({ id, email, standing, revision })
    .from(accounts)
    .where(inArray(accounts.id, ids))
    // Always in one order, so that two overlapping selections cannot deadlock.
    .orderBy(accounts.id)
    .for('no key update');
  if (users.length < new Set(ids).size) {
    throw new NotFoundError('A selected user no longer exists. Nothing was changed.');
  }
  const changed = ids.flatMap((userId, index): [string, string][] => {
    const user = users.find((each) => each.id === userId);
    const seen = revisions?.[index];
    if (!user || typeof seen !== 'number' || seen === user.revision) return [];
    return [[`revisions[${index}]`, `The profile of ${user.email} has changed since you saw it.`]];
  });
  if (changed[0]) {
    const what =
      changed.length === 1
        ? changed[0][1]
        : `${changed.length} profiles have changed since you saw them.`;
    throw new ConflictError(`${what} Nothing was done.`, {
      code: revisionConflict,
      fields: Object.fromEntries(changed),
    });
  }
  const misfit = users.find((user) => !allowed.includes(user.standing));
  if (misfit) {
    throw new ConflictError(`${misfit.email} ${inWords[misfit.standing]}. Nothing was changed.`);
  }
}
