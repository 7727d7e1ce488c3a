import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, serialId } from '../db/columns';
import type { Letter } from './letter';

/** A row goes once its mail is sent, so that codes and addresses are not kept. */
export const unsentMail = pgTable('unsent_mail', {
  id: serialId(),
  letter: jsonb().$type<Letter>().notNull(),
  queuedAt: moment().notNull(),
  expiresAt: moment(),
  lastError: text(),
});
