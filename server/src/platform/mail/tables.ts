import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, serialId } from '../db/columns';
import type { Letter } from './letter';

/** A row goes once its mail is sent, so that codes and addresses are not kept. */
export const unsentMail = pgTable('unsent_mail', {
  id: serialId(),
  letter: jsonb().$type<Letter>().notNull(),
  queuedAt: moment().notNull(),
  expiresAt: moment(),
  lastError: text(),
  failedAt: moment(),
  /** Goes up when an admin sends the letter again, which retires the job that was retrying it. */
  round: integer().notNull().default(0),
});
