import type { Manifest } from '@vetportal/contract/manifest';
import type { ScriptFrame, StackFrame } from '@vetportal/contract/releases';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { ownerId } from '../accounts';

/** Every version ever published, including the shell's. Its manifest never changes. */
export const releases = pgTable(
  'releases',
  {
    id: serialId(),
    module: text().notNull(),
    version: text().notNull(),
    manifest: jsonb().$type<Manifest>().notNull(),
    /** Null for a built-in release. */
    publishedBy: text(),
    publishedAt: timestampColumn().notNull(),
    errors: integer().notNull().default(0),
    networkErrors: integer().notNull().default(0),
    lastError: text().notNull().default(''),
    /** Set by the manifest or by any publish of this version, and never unset. */
    noFallback: boolean().notNull().default(false),
    /** The admins have been told that it is failing but could not be rolled back. */
    adminsWarned: boolean().notNull().default(false),
  },
  (table) => [unique().on(table.module, table.version)],
);

const releaseId = () => integer().references(() => releases.id);

/** Which releases of each module browsers get now. */
export const modules = pgTable('modules', {
  name: text().primaryKey(),
  /** Release ids, oldest first. The last is live, and a rollback returns to the one before. */
  history: integer().array().notNull(),
  stagedId: releaseId(),
  percent: integer().notNull(),
  removed: boolean().notNull(),
  /** The last built-in version published, so that a restart does not undo a rollback. */
  builtInVersion: text(),
  revision: revision(),
});

/** Never removed, so that a tab left open through a release still finds its chunks. */
export const releasedFiles = pgTable(
  'released_files',
  {
    module: text().notNull(),
    name: text().notNull(),
    integrity: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.module, table.name] })],
);

/** The accounts for which a release has failed since it was last published. */
export const failureReports = pgTable(
  'failure_reports',
  { releaseId: releaseId().notNull(), accountId: ownerId() },
  (table) => [primaryKey({ columns: [table.releaseId, table.accountId] })],
);

/** The approved accounts that have loaded a release that is in use. */
export const releaseUsers = pgTable(
  'release_users',
  { releaseId: releaseId().notNull(), accountId: ownerId() },
  (table) => [
    primaryKey({ columns: [table.releaseId, table.accountId] }),
    index().on(table.accountId),
  ],
);

/** A release's errors, one row for each message and stack. No row says who had the error. */
export const moduleErrors = pgTable(
  'module_errors',
  {
    id: serialId(),
    releaseId: releaseId().notNull(),
    fingerprint: text().notNull(),
    /** Whether an approved account reported it. The others' errors have a limit of their own. */
    trusted: boolean().notNull(),
    message: text().notNull(),
    frames: jsonb().$type<ScriptFrame[]>().notNull(),
    /** `frames` traced to the source. Null until someone first lists the error. */
    stack: jsonb().$type<StackFrame[]>(),
    pages: text().array().notNull(),
    browsers: text().array().notNull(),
    count: integer().notNull(),
    firstSeenAt: timestampColumn().notNull(),
    lastSeenAt: timestampColumn().notNull(),
  },
  (table) => [unique().on(table.releaseId, table.fingerprint)],
);

export const releaseTokens = pgTable('release_tokens', {
  id: serialId(),
  module: text().notNull(),
  label: text().notNull(),
  tokenHash: text().notNull().unique(),
  /** The admin's email address. Removing that admin revokes the token. */
  createdBy: text().notNull(),
  createdAt: timestampColumn().notNull(),
  /** Null for a token created before tokens had an expiry. */
  expiresAt: timestampColumn(),
});
