import type { ResponseOf } from '@vetportal/contract/call';
import type { readFirstSteps } from '@vetportal/contract/dashboard';
import { and, eq, inArray, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import type { Caller } from '../../platform/http/access';
import { isInAdminCountries } from '../../platform/http/scope';
import { accounts, hasAuthenticatorSql } from '../accounts';
import { hasAnnouncement } from '../announcements';
import { hasEverPublishedCourse } from '../courses';
import { importedCredits } from '../imports';
import { hasArticle } from '../library';
import { hasOwnName, loadOrganisation } from '../organisation';
import { hasCategory } from '../taxonomy';
import { hasPublishedWebinar } from '../webinars';
import { hiddenFirstSteps } from './tables';

/** Steps about vets, content and announcements count only what is in the caller's countries. */
export async function loadFirstSteps(
  db: Db,
  caller: Caller,
): Promise<ResponseOf<typeof readFirstSteps>> {
  const { id, status, country, importedAt, invitedAt, activatedAt } = accounts;
  const hasAccount = (...conditions: (SQL | undefined)[]) =>
    hasRow(db, accounts, and(...conditions));
  const isOwnVet = isInAdminCountries(caller, country);
  const creditedIds = db.select({ id: importedCredits.accountId }).from(importedCredits);
  const { contactAddress, publicPages } = await loadOrganisation(db);
  return {
    branding: await hasOwnName(db),
    organisation: contactAddress !== '',
    authenticator: await hasAccount(eq(id, caller.id), hasAuthenticatorSql),
    colleagues: await hasAccount(eq(status, 'admin'), ne(id, caller.id)),
    category: await hasCategory(db),
    content:
      (await hasEverPublishedCourse(db, caller)) ||
      (await hasArticle(db, caller)) ||
      (await hasPublishedWebinar(db, caller)),
    public_pages: publicPages,
    members: await hasAccount(isOwnVet, isNotNull(importedAt)),
    credits: await hasAccount(isOwnVet, inArray(id, creditedIds)),
    invitations: await hasAccount(isOwnVet, or(isNotNull(invitedAt), isNotNull(activatedAt))),
    vet: await hasAccount(isOwnVet, eq(status, 'approved')),
    announcement: await hasAnnouncement(db, caller),
    hidden: await hasRow(db, hiddenFirstSteps, eq(hiddenFirstSteps.accountId, caller.id)),
  };
}

export async function setFirstStepsHidden(
  tx: Db,
  accountId: number,
  isHidden: boolean,
): Promise<void> {
  if (isHidden) await tx.insert(hiddenFirstSteps).values({ accountId }).onConflictDoNothing();
  else await tx.delete(hiddenFirstSteps).where(eq(hiddenFirstSteps.accountId, accountId));
}
