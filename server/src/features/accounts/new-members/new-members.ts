// A new member is one whom an admin has imported, and who has not yet accepted the terms.
import { and, eq, or, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { hasRow } from '../../../platform/db/exists';
import { hasNoAccount } from '../email-change/former-emails';
import { accounts, formerEmails, type Account } from '../tables';

export const isNewMember = (account: Pick<Account, 'importedAt' | 'activatedAt'>): boolean =>
  account.importedAt !== null && account.activatedAt === null;

export const isNewMemberSql = sql`(${accounts.importedAt} is not null and ${accounts.activatedAt} is null)`;

/** Signing up with such a member's address proves it, and gives them their password. */
export const canClaimBySignUp = (account: Account): boolean =>
  isNewMember(account) && account.passwordHash === null;

/** Also for an address that an admin has since corrected, unless it is now someone else's. */
export function isNewMemberAddress(db: Db, address: string): Promise<boolean> {
  const formerOwner = db
    .select({ id: formerEmails.accountId })
    .from(formerEmails)
    .where(and(eq(formerEmails.email, address), hasNoAccount(db, formerEmails.email)));
  const isOwner = or(eq(accounts.email, address), eq(accounts.id, sql`(${formerOwner})`));
  return hasRow(db, accounts, and(isOwner, isNewMemberSql));
}
