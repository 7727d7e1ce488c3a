import type { ActivityKind } from '@vetportal/contract/certificates';
import type { CompletionSummary } from '@vetportal/contract/completion-report';
import type { Country } from '@vetportal/contract/countries';
import {
  date,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { timestampColumn } from '../../platform/db/columns';
import { creditColumn } from '../certificates';

// Triggers and SQL functions write all of these tables.

const activityColumns = () => ({
  kind: text().$type<ActivityKind>().notNull(),
  activityId: integer().notNull(),
});

/** What a completion report says of a course or webinar that was deleted after vets completed it. */
export const deletedActivities = pgTable(
  'deleted_activities',
  {
    ...activityColumns(),
    title: text().notNull(),
    countries: text().array().$type<Country[]>().notNull(),
    credit: creditColumn(),
    accreditationNumber: text().notNull(),
    /** When a course was first published, or a webinar began. */
    startsAt: timestampColumn().notNull(),
    /** Null for a course, and for a webinar that is known only from its certificates. */
    endsAt: timestampColumn(),
    speakers: jsonb().$type<CompletionSummary['programme']['speakers']>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.activityId] })],
);

/** How many valid certificates were erased with their holders. */
export const erasedCompletions = pgTable(
  'erased_completions',
  {
    ...activityColumns(),
    country: text().$type<Country>().notNull(),
    earnedOn: date().notNull(),
    count: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.activityId, table.country, table.earnedOn] }),
  ],
);

// A vet is counted once in a period, on the one day in it whose previous day is before it.
const creditDayColumns = () => ({
  /** The vet's own. */
  country: text().$type<Country>().notNull(),
  earnedOn: date().notNull(),
  /** When the vet last earned something before that, or `-infinity`. */
  previousOn: date().notNull(),
});

/** How many deleted vets had earned a certificate on a day. */
export const erasedCreditDays = pgTable(
  'erased_credit_days',
  { ...creditDayColumns(), count: integer().notNull() },
  (table) => [primaryKey({ columns: [table.country, table.earnedOn, table.previousOn] })],
);

/** What each vet earned on each day, as it was when last added to the tallies. */
export const countedCredits = pgTable(
  'counted_credits',
  {
    /** No foreign key: the row is needed to subtract a deleted vet from the tallies. */
    accountId: integer().notNull(),
    ...creditDayColumns(),
    certificates: integer().notNull(),
    credit: numeric().notNull(),
    importedCredit: numeric().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.earnedOn] }),
    index().on(table.earnedOn),
  ],
);

/** The accounts whose rows in `countedCredits` are out of date. */
export const creditsToCount = pgTable('credits_to_count', { accountId: integer().notNull() });
