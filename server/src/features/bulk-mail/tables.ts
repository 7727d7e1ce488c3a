import type { Country } from '@vetportal/contract/countries';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { serialId, timestampColumn } from '../../platform/db/columns';
import { ownerId } from '../accounts';

/** One message to many vets. */
export const mailings = pgTable('mailings', {
  id: serialId(),
  kind: text().notNull(),
  title: text().notNull(),
  countries: text().array().$type<Country[]>().notNull(),
  /** An admin's address. */
  createdBy: text().notNull(),
  createdAt: timestampColumn().notNull(),
  total: integer().notNull().default(0),
  sent: integer().notNull().default(0),
  failed: integer().notNull().default(0),
  /** How many were unsent when an admin stopped it. */
  cancelled: integer().notNull().default(0),
  /** Set by a restore, since the portal that was backed up may have gone on sending. */
  isOnHold: boolean().notNull().default(false),
  /** Why the latest attempt failed, until one succeeds. It never quotes an address. */
  lastError: text(),
  /** The id of its latest row in `bulkMailSends`. The mailing with the lowest goes next. */
  lastSendId: integer().notNull().default(0),
});

/** Who is still waiting. A row is deleted once its turn is over. */
export const mailingRecipients = pgTable(
  'mailing_recipients',
  {
    id: serialId(),
    mailingId: integer()
      .notNull()
      .references(() => mailings.id, { onDelete: 'cascade' }),
    accountId: ownerId(),
    /** Set while the message is being handed to the mail server. */
    claimedAt: timestampColumn(),
    /** How often the mail server has refused this recipient or message. */
    deferrals: integer().notNull().default(0),
    retryAt: timestampColumn(),
  },
  (table) => [index().on(table.mailingId, table.deferrals, table.id), index().on(table.accountId)],
);

/** When each message of the last 24 hours was sent. They count towards BULK_MAIL_PER_DAY. */
export const bulkMailSends = pgTable(
  'bulk_mail_sends',
  { id: serialId(), sentAt: timestampColumn().notNull() },
  (table) => [index().on(table.sentAt)],
);

export const unsubscribedVets = pgTable('unsubscribed_vets', {
  accountId: ownerId().primaryKey(),
  unsubscribedAt: timestampColumn().notNull(),
});
