import { revisionConflictCode } from '@vetportal/contract/revisions';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError, NotFoundError } from '../../../platform/errors';
import type { Ownership } from '../../../platform/http/scope';
import { accounts, type Account, type AccountStatus } from '../tables';

const statusDescriptions: Record<AccountStatus, string> = {
  incomplete: 'has not sent a profile yet',
  pending: 'is awaiting approval',
  rejected: 'has been rejected',
  approved: 'is an approved vet',
  suspended: 'is suspended',
  admin: 'is an admin',
};

const selectCountries = (db: Db, ids: number[]) =>
  db.select({ country: accounts.country }).from(accounts).where(inArray(accounts.id, ids));

const toOwnership = ({ country }: Pick<Account, 'country'>): Ownership => ({
  countries: country ? [country] : [],
});

export async function loadUserScope(db: Db, id: number): Promise<Ownership[]> {
  return (await selectCountries(db, [id])).map(toOwnership);
}

/** The scope of a change. It locks the users, so that none moves country meanwhile. */
export async function lockUserScope(tx: Db, ids: number[]): Promise<Ownership[]> {
  const users = await selectCountries(tx, ids).orderBy(accounts.id).for('no key update');
  return users.map(toOwnership);
}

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
  allowed: AccountStatus[],
): Promise<void> {
  const { id, email, status, revision } = accounts;
  const users = await tx
    .select({ id, email, status, revision })
    .from(accounts)
    .where(inArray(accounts.id, ids))
    // Always in one order, so that two overlapping selections cannot deadlock.
    .orderBy(accounts.id)
    .for('no key update');
  const statusById = new Map(users.map((user) => [user.id, user.status]));
  // By their place in the selection, so that a screen can go on with the others.
  const unfitFields = Object.fromEntries(
    ids.flatMap((userId, index) => {
      const current = statusById.get(userId);
      if (current && allowed.includes(current)) return [];
      return [[`user_id[${index}]`, current ? statusDescriptions[current] : 'has been deleted']];
    }),
  );
  if (users.length < new Set(ids).size) {
    throw new NotFoundError('A selected user no longer exists. Nothing was changed.', {
      fields: unfitFields,
    });
  }
  const conflicts = ids.flatMap((userId, index): [string, string][] => {
    const user = users.find((each) => each.id === userId);
    const seenRevision = revisions?.[index];
    if (!user || typeof seenRevision !== 'number' || seenRevision === user.revision) return [];
    return [[`revisions[${index}]`, `The profile of ${user.email} has changed since you saw it.`]];
  });
  if (conflicts[0]) {
    const summary =
      conflicts.length === 1
        ? conflicts[0][1]
        : `${conflicts.length} profiles have changed since you saw them.`;
    throw new ConflictError(`${summary} Nothing was done.`, {
      code: revisionConflictCode,
      fields: Object.fromEntries(conflicts),
    });
  }
  const ineligibleUser = users.find((user) => !allowed.includes(user.status));
  if (ineligibleUser) {
    throw new ConflictError(
      `${ineligibleUser.email} ${statusDescriptions[ineligibleUser.status]}. Nothing was changed.`,
      { fields: unfitFields },
    );
  }
}
