import type { ActivityKind, CertificateStatus } from '@vetportal/contract/certificates';
import type { Country } from '@vetportal/contract/countries';
import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  numeric,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { fileKey } from '../../platform/files/tables';
import { ownerId } from '../accounts';
import { pictureShapeColumn } from '../organisation';

/** A column for an amount of CPD credit. */
export const creditColumn = () => numeric({ precision: 5, scale: 2, mode: 'number' });

/** The branding that certificates were issued with. A row never changes, and keeps its files. */
export const certificateDesigns = pgTable('certificate_designs', {
  /** A hash of the other columns. */
  key: text().primaryKey(),
  portalName: text().notNull(),
  color: text().notNull(),
  logo: fileKey(),
  logoShape: pictureShapeColumn(),
  signatoryName: text().notNull(),
  signatoryTitle: text().notNull(),
  signature: fileKey(),
  signatureShape: pictureShapeColumn(),
});

/** A row is a snapshot of all the printed fields, so later edits or deletions do not change it. */
export const certificates = pgTable(
  'certificates',
  {
    id: serialId(),
    serial: text()
      .notNull()
      .generatedAlwaysAs(sql`'VP-' || (100000 + id)::text`),
    /** The secret verification code in the QR code's URL. */
    code: text().notNull().unique(),
    accountId: ownerId(),
    kind: text().$type<ActivityKind>().notNull(),
    /** No foreign key: the certificate outlives its course or webinar. */
    activityId: integer().notNull(),
    /** The webinar from whose recording the course was made. */
    sourceWebinarId: integer(),
    holder: text().notNull(),
    /** The holder's. */
    registrationNumber: text().notNull().default(''),
    licenceExpiresOn: date(),
    country: text().$type<Country>().notNull(),
    title: text().notNull(),
    speaker: text().notNull(),
    provider: text().notNull(),
    providerAccreditationNumber: text().notNull().default(''),
    /** Null if the portal had no branding of its own. */
    designKey: text().references(() => certificateDesigns.key),
    credit: creditColumn(),
    /** In place of `credit`, if the holder has it from the webinar or another course made from it. */
    withheldCredit: creditColumn(),
    accreditationNumber: text().notNull(),
    /** The day in the holder's country. */
    earnedOn: date().notNull(),
    issuedAt: timestampColumn().notNull(),
    status: text().$type<CertificateStatus>().notNull(),
    /** Why it was revoked. */
    reason: text().notNull().default(''),
    /** Incremented on revoking or replacing. The replacement continues from the same number. */
    revision: revision(),
  },
  (table) => [
    uniqueIndex('certificates_current_unique')
      .on(table.kind, table.activityId, table.accountId)
      .where(sql`${table.status} <> 'replaced'`),
    index().on(table.accountId, table.earnedOn),
    // Not partial: without statistics, every lookup of valid certificates would scan such an index.
    index('certificates_roster').on(
      table.kind,
      table.activityId,
      table.status,
      table.earnedOn,
      table.holder,
      table.id,
    ),
  ],
);

export type CertificateRow = typeof certificates.$inferSelect;

/** Only an admin's corrections need the revision. */
export type Certificate = Omit<CertificateRow, 'revision'>;

/** A certificate that is earned, with what it will print. The row goes when it is issued. */
export const waitingCertificates = pgTable(
  'waiting_certificates',
  {
    kind: text().$type<ActivityKind>().notNull(),
    /** No foreign key: it outlives its course or webinar. */
    activityId: integer().notNull(),
    accountId: ownerId(),
    sourceWebinarId: integer(),
    title: text().notNull(),
    speaker: text().notNull(),
    credit: creditColumn(),
    accreditationNumber: text().notNull(),
    country: text().$type<Country>().notNull(),
    earnedOn: date().notNull(),
    /** Decided when it is earned, so that a rule which is turned on later asks nothing of it. */
    needsEvaluation: boolean().notNull(),
    /** Whether the vet has been emailed about what it waits for. */
    isHolderTold: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.activityId, table.accountId] }),
    index().on(table.accountId),
  ],
);

/** A country has a row only once an admin has saved its settings. */
export const certificateSettings = pgTable('certificate_settings', {
  country: text().$type<Country>().primaryKey(),
  providerAccreditationNumber: text().notNull().default(''),
  /** Whether credit waits for the vet's registration number and licence expiry. */
  licenceRequired: boolean().notNull().default(false),
  revision: revision(),
});
