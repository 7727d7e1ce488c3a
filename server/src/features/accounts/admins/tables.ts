import { integer, pgTable } from 'drizzle-orm/pg-core';
import { accounts, ownerId } from '../tables';

/** An admin's invitation, until they accept it by its link or by single sign-on. */
export const adminInvitations = pgTable('admin_invitations', {
  accountId: ownerId().primaryKey(),
  /** The master admin who last sent it. */
  invitedBy: integer().references(() => accounts.id, { onDelete: 'set null' }),
});
