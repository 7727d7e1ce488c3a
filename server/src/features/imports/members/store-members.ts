import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { accounts } from '../../accounts';
import type { Member } from './member-row';

/** Adds the members whose addresses are still free, and returns their number. */
export async function storeMembers(tx: Db, members: Member[], now: Date): Promise<number> {
  const approval = { status: 'approved', importedAt: now, approvedAt: now } as const;
  const inserted = await tx
    .insert(accounts)
    .values(members.map((member) => ({ ...member, ...approval, createdAt: now })))
    .onConflictDoNothing()
    .returning({ email: accounts.email });
  const added = new Set(inserted.map(({ email }) => email));
  const taken = members.filter(({ email }) => !added.has(email));
  if (taken.length === 0) return added.size;

  // Someone who stopped signing up before the profile keeps their password.
  const isIncomplete = eq(accounts.status, 'incomplete');
  const addresses = taken.map(({ email }) => email);
  const incomplete = await tx
    .select({ email: accounts.email })
    .from(accounts)
    .where(and(inArray(accounts.email, addresses), isIncomplete));
  for (const member of taken.filter(({ email }) =>
    incomplete.some((each) => each.email === email),
  )) {
    const completed = await tx
      .update(accounts)
      .set({ ...member, ...approval, revision: sql`${accounts.revision} + 1` })
      .where(and(eq(accounts.email, member.email), isIncomplete))
      .returning({ id: accounts.id });
    if (completed.length > 0) added.add(member.email);
  }
  return added.size;
}

/** Otherwise the dashboard's job would count a whole import in one long statement. */
export async function countNewMembers(db: Db): Promise<void> {
  await db.execute(sql`select count_accounts(), settle_tallies()`);
}
