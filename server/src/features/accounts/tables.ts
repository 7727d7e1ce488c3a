import type { Country } from '@vetportal/contract/countries';
import type { Role } from '@vetportal/contract/permissions';
import { sql } from 'drizzle-orm';
import { date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { fileKey } from '../../platform/files/tables';

/** A `suspended` vet was approved and keeps their record, but cannot log in. */
export type AccountStatus =
  | 'incomplete'
  | 'pending'
  | 'rejected'
  | 'approved'
  | 'suspended'
  | 'admin';

export const accounts = pgTable(
  'accounts',
  {
    id: serialId(),
    /** Trimmed, in lower case. */
    email: text().notNull().unique(),
    passwordHash: text(),
    status: text('standing').$type<AccountStatus>().notNull(),
    /** Null for a vet. */
    role: text().$type<Role>(),
    /** Empty unless the role is `admin`. */
    adminCountries: text().array().$type<Country[]>().notNull().default([]),
    createdAt: timestampColumn().notNull(),
    /** Set for a member whom an admin imported from a sheet. */
    importedAt: timestampColumn(),
    /** When an imported member's latest invitation was sent. */
    invitedAt: timestampColumn(),
    /** When an imported member first came in: set a password and accepted the terms. */
    activatedAt: timestampColumn(),
    /** When the profile was last sent for approval. */
    appliedAt: timestampColumn(),
    approvedAt: timestampColumn(),
    rejectionReason: text(),
    /** Why a suspended vet was suspended. */
    suspensionReason: text(),
    name: text().notNull().default(''),
    country: text().$type<Country>(),
    occupation: text().notNull().default(''),
    /** Ten digits, without the dialling code, which follows from `country`. */
    phone: text().notNull().default(''),
    registrationNumber: text().notNull().default(''),
    /** YYYY-MM-DD. The last day of the vet's licence, by which they must renew it. */
    licenceExpiresOn: date(),
    clinicName: text().notNull().default(''),
    address: text().notNull().default(''),
    city: text().notNull().default(''),
    state: text().notNull().default(''),
    pinCode: text().notNull().default(''),
    /** YYYY-MM-DD. */
    dateOfBirth: date(),
    businessCard: fileKey(),
    /** The path of the page that the vet signed up to see. The approval mail links to it. */
    destination: text(),
    /** Rises with each change to the profile, and with each decision about it. */
    revision: revision(),
  },
  (table) => [
    index().on(table.status, table.country),
    index().on(table.businessCard),
    index()
      .on(table.licenceExpiresOn)
      .where(sql`${table.licenceExpiresOn} is not null`),
    // An admin's first steps ask whether any vet was imported, or invited.
    index('accounts_imported')
      .on(table.country)
      .where(sql`${table.importedAt} is not null`),
    index('accounts_invited')
      .on(table.country)
      .where(sql`${table.invitedAt} is not null or ${table.activatedAt} is not null`),
  ],
);

export const nextRevisionSql = sql`${accounts.revision} + 1`;

export type Account = typeof accounts.$inferSelect;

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
    /** The idle expiry. Using the login postpones it. */
    expiresAt: timestampColumn().notNull(),
    /** The default makes a login that predates this column count from the upgrade. */
    startedAt: timestampColumn().notNull().defaultNow(),
    /** Such as "Chrome on Android". Empty if unknown. */
    device: text().notNull().default(''),
    /** The key of an authenticator app that this login has begun to set up. */
    setupKey: text(),
  },
  (table) => [index().on(table.accountId)],
);

/** The addresses that vets have left. Reports and sheets may list them, and erasure covers them. */
export const formerEmails = pgTable(
  'former_emails',
  { email: text().primaryKey(), accountId: ownerId(), changedAt: timestampColumn().notNull() },
  (table) => [index().on(table.accountId)],
);

/** Hashed addresses of vets who deleted their own accounts, so that no import brings them back. */
export const deletedEmails = pgTable('deleted_emails', { emailHash: text().primaryKey() });

/** The networks from which each account has logged in. */
export const knownNetworks = pgTable(
  'known_networks',
  {
    /** A hash of the account's address and the network. */
    key: text().primaryKey(),
    accountId: ownerId(),
    expiresAt: timestampColumn().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

/** The wrong recovery codes since each account's last login. */
export const recoveryGuesses = pgTable('recovery_guesses', {
  accountId: ownerId().primaryKey(),
  count: integer().notNull(),
});

/** What an approved vet has asked to change, until an admin decides. A new request replaces it. */
export const profileChanges = pgTable('profile_changes', {
  accountId: ownerId().primaryKey(),
  requestedAt: timestampColumn().notNull(),
  name: text().notNull(),
  registrationNumber: text().notNull(),
  country: text().$type<Country>().notNull(),
  // These belong to a country, so they wait with a change of country.
  phone: text().notNull(),
  state: text().notNull(),
  pinCode: text().notNull(),
  // Null means that the profile keeps its current value.
  clinicName: text(),
  address: text(),
  city: text(),
});

/** When each version of the privacy terms was first accepted. */
export const consents = pgTable(
  'consents',
  { accountId: ownerId(), termsVersion: integer().notNull(), givenAt: timestampColumn().notNull() },
  (table) => [primaryKey({ columns: [table.accountId, table.termsVersion] })],
);

export type CodePurpose = 'sign-up' | 'recovery' | 'email-change';

export const oneTimeCodes = pgTable(
  'one_time_codes',
  {
    purpose: text().$type<CodePurpose>().notNull(),
    email: text().notNull(),
    authIdHash: text().notNull().unique(),
    /** Hashed together with the authId: six digits alone could be found by trying them all. */
    codeHash: text().notNull(),
    /** For a sign-up, the password that the account will have. */
    passwordHash: text(),
    /** For a change of address, the account that asked. */
    accountId: integer().references(() => accounts.id, { onDelete: 'cascade' }),
    tries: integer().notNull(),
    expiresAt: timestampColumn().notNull(),
    verifiedAt: timestampColumn(),
    /** For each email sent so far, a hash of the network whose daily limit was charged. */
    chargedNetworks: text().array().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.email, table.purpose] })],
);

export type TokenPurpose =
  | 'first-admin'
  | 'invitation'
  | 'sign-on'
  | 'recovery'
  | 'member-invitation';

/** Single-use tokens: an admin link, a recovery link, or the cookie that completes sign-on. */
export const oneTimeTokens = pgTable('tickets', {
  tokenHash: text().primaryKey(),
  purpose: text().$type<TokenPurpose>().notNull(),
  accountId: integer().references(() => accounts.id, { onDelete: 'cascade' }),
  expiresAt: timestampColumn().notNull(),
});
