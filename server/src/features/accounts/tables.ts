import type { Country } from '@vetportal/contract/countries';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, serialId } from '../../platform/db/columns';
import { fileKey } from '../../platform/files/tables';

export type Standing = 'incomplete' | 'pending' | 'rejected' | 'approved' | 'admin';

export const accounts = pgTable(
  'accounts',
  {
    id: serialId(),
    /** Trimmed, in lower case. */
    email: text().notNull().unique(),
    passwordHash: text(),
    standing: text().$type<Standing>().notNull(),
    createdAt: moment().notNull(),
    /** When the profile was last sent for approval. */
    appliedAt: moment(),
    approvedAt: moment(),
    rejectionReason: text(),
    name: text().notNull().default(''),
    country: text().$type<Country>(),
    occupation: text().notNull().default(''),
    /** Ten digits; the country gives the code. */
    phone: text().notNull().default(''),
    registrationNumber: text().notNull().default(''),
    clinicName: text().notNull().default(''),
    address: text().notNull().default(''),
    city: text().notNull().default(''),
    state: text().notNull().default(''),
    pinCode: text().notNull().default(''),
    businessCard: fileKey(),
  },
  (table) => [index().on(table.standing, table.country)],
);

/** A column for a row that belongs to an account, and is erased with it. */
export const ownerId = () =>
  integer()
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' });

export const logins = pgTable(
  'logins',
  {
    id: serialId(),
    accountId: ownerId(),
    tokenHash: text().notNull().unique(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.accountId)],
);
