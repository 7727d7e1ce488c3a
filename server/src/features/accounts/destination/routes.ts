import { clearDestination } from '@vetportal/contract/login-state';
import { setDestination } from '@vetportal/contract/own-account';
import { toPortalPath } from '@vetportal/contract/portal-path';
import { and, eq, inArray, or } from 'drizzle-orm';
import type { Api } from '../../../platform/http/api';
import { isNewMemberSql } from '../new-members/new-members';
import { accounts } from '../tables';

const isNotYetIn = or(
  inArray(accounts.status, ['incomplete', 'pending', 'rejected']),
  isNewMemberSql,
);

/** Neither call raises the account's revision, so an admin's approval is not refused as stale. */
export function destinationRoutes(api: Api): void {
  api.handle(setDestination, async ({ tx, caller, body }) => {
    const changed = await tx
      .update(accounts)
      .set({ destination: toPortalPath(body.destination) })
      .where(and(eq(accounts.id, caller.id), isNotYetIn))
      .returning({ id: accounts.id });
    return { stored: changed.length > 0 };
  });

  api.handle(clearDestination, async ({ tx, caller }) => {
    await tx.update(accounts).set({ destination: null }).where(eq(accounts.id, caller.id));
  });
}
