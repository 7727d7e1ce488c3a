import { and, eq, sql } from 'drizzle-orm';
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

  // Someone who stopped signing up before the profile keeps their password.
  for (const member of members.filter(({ email }) => !added.has(email))) {
    const completed = await tx
      .update(accounts)
      .set({ ...member, ...approval, revision: sql`${accounts.revision} + 1` })
      .where(and(eq(accounts.email, member.email), eq(accounts.status, 'incomplete')))
      .returning({ id: accounts.id });
    if (completed.length > 0) added.add(member.email);
  }
  return added.size;
}

/** Otherwise the dashboard's job would count a whole import in one long statement. */
export async function countNewMembers(db: Db): Promise<void> {
  await db.execute(sql`select count_accounts(), settle_tallies()`);
}
