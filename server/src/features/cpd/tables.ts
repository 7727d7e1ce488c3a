import type { Country } from '@vetportal/contract/countries';
import { sql } from 'drizzle-orm';
import { date, index, integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { serialId, timestampColumn } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { fileKey } from '../../platform/files/tables';
import { ownerId } from '../accounts';
import { creditColumn } from '../certificates';

/** Self-declared activities: CPD that a vet did elsewhere, which the portal does not verify. */
export const outsideActivities = pgTable(
  'outside_activities',
  {
    id: serialId(),
    accountId: ownerId(),
    title: text().notNull(),
    provider: text().notNull(),
    kind: text().notNull(),
    doneOn: date().notNull(),
    credit: creditColumn(),
    reflection: text().notNull(),
    evidence: fileKey(),
  },
  (table) => [
    uniqueIndex('outside_activities_unique').on(
      table.accountId,
      table.doneOn,
      sql`fold(${table.title})`,
    ),
    index().on(table.evidence),
  ],
);

/** A country has a row only once an admin has set its target. */
export const cpdTargets = pgTable('cpd_targets', {
  country: text().$type<Country>().primaryKey(),
  credit: creditColumn().notNull(),
  cycleMonths: integer().notNull(),
  /** The first day of any one cycle, for vets with no renewal date. Null for a rolling window that ends today. */
  cycleStart: date(),
  /** Shown to vets beside the target. */
  note: text().notNull().default(''),
});

/** A separate table, so that the revision survives removing a target. No row means revision 1. */
export const cpdTargetRevisions = pgTable('cpd_target_revisions', {
  country: text().$type<Country>().primaryKey(),
  revision: revision(),
});

/** A warning has a row from when it is queued, so that it is queued once for each renewal date. */
export const renewalWarnings = pgTable(
  'renewal_warnings',
  {
    accountId: ownerId(),
    expiresOn: date().notNull(),
    /** Which warning it is: 90 or 30. */
    daysAhead: integer().notNull(),
    /** Null while it waits, and if it failed or an admin stopped it. */
    sentAt: timestampColumn(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.expiresOn, table.daysAhead] })],
);
