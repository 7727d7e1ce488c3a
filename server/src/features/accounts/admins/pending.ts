import { and, eq, inArray, isNull, not, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Settings } from '../../../platform/settings';
import { accounts } from '../tables';
import { adminInvitations } from './tables';

/** Matches an admin who has yet to accept: by logging in or, without single sign-on, by a password. */
export function isInvitationPending({ oidc }: Pick<Settings, 'oidc'>): SQL<boolean> {
  const invitedIds = sql`(select ${adminInvitations.accountId} from ${adminInvitations})`;
  return sql`(${oidc ? inArray(accounts.id, invitedIds) : isNull(accounts.passwordHash)})`;
}

export async function markInvitationAccepted(tx: Db, accountId: number): Promise<void> {
  await tx.delete(adminInvitations).where(eq(adminInvitations.accountId, accountId));
}

/** The master admins who can log in. */
export const loadActiveMasters = (
  db: Db,
  settings: Pick<Settings, 'oidc'>,
): Promise<{ id: number; email: string }[]> =>
  db
    .select({ id: accounts.id, email: accounts.email })
    .from(accounts)
    .where(
      and(
        eq(accounts.status, 'admin'),
        eq(accounts.role, 'master'),
        not(isInvitationPending(settings)),
      ),
    );
