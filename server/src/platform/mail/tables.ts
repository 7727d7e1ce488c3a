import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../db/columns';
import type { Email } from './email';

/** A row is deleted once its email is sent, so that codes and addresses are not kept. */
export const unsentMail = pgTable(
  'unsent_mail',
  {
    id: serialId(),
    email: jsonb('letter').$type<Email>().notNull(),
    queuedAt: timestampColumn().notNull(),
    expiresAt: timestampColumn(),
    lastError: text(),
    failedAt: timestampColumn(),
    /** Rises when an admin resends the email, which makes the job that was retrying it stop. */
    round: integer().notNull().default(0),
    priority: text().$type<'urgent' | 'normal' | 'bulk'>().notNull().default('normal'),
    /** What the email is about, so that a later one on the same topic can replace it. */
    topic: text(),
    /** The job that is sending it. This locks the address for as long as that job runs. */
    lockedBy: uuid(),
    /** A later email has reached the address, so this one would arrive out of order. */
    overtaken: boolean().notNull().default(false),
  },
  (table) => [index('unsent_mail_recipient').on(sql`(${table.email}->>'to')`)],
);

export type UnsentMail = typeof unsentMail.$inferSelect;

export const isAddressedTo = (address: string) => sql`${unsentMail.email}->>'to' = ${address}`;
