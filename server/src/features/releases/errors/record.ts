import { createHash } from 'node:crypto';
import { and, eq, lt, sql, type Column } from 'drizzle-orm';
import { dayjs } from '@vetportal/contract/dayjs';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { lockReleases } from '../store';
import { failureReports, moduleErrors, releases } from '../tables';
import { rollBackIfFailing } from './auto-rollback';
import type { Occurrence } from './occurrence';
import { isTrusted, recordUser } from './users';

/** Rows for each release. The limits are separate, so that visitors cannot crowd out real errors. */
export const maxErrorRows = { trusted: 100, untrusted: 20 };
const maxListLength = 10;
const daysKept = 90;

const incrementSql = (count: Column) => sql`least(${count}, 999999999) + 1`;

export async function recordNetworkFailure(tx: Db, releaseId: number): Promise<void> {
  await tx
    .update(releases)
    .set({ networkErrors: incrementSql(releases.networkErrors) })
    .where(eq(releases.id, releaseId));
}

interface CodeFailure {
  releaseId: number;
  /** Null if the error is only counted. */
  occurrence: Occurrence | null;
  caller: Caller | null;
  /** The API operations that this server has. */
  operations: string[];
}

/** Counts and stores an error of a release's code, which may roll a staged release back. */
export async function recordCodeFailure(
  tx: Db,
  platform: Platform,
  { releaseId, occurrence, caller, operations }: CodeFailure,
): Promise<void> {
  const trusted = isTrusted(caller);
  // Lock before updating the release's row: publishing locks in this order, so neither deadlocks.
  if (trusted) await lockReleases(tx);
  const lastError = trusted ? occurrence?.message : undefined;
  const updated = await tx
    .update(releases)
    .set({ errors: incrementSql(releases.errors), lastError })
    .where(eq(releases.id, releaseId))
    .returning();
  if (occurrence) await storeOccurrence(tx, releaseId, occurrence, trusted, platform.clock.now());
  if (!caller || !trusted) return;

  await recordUser(tx, releaseId, caller.id);
  await tx.insert(failureReports).values({ releaseId, accountId: caller.id }).onConflictDoNothing();
  await rollBackIfFailing(tx, platform, expectOne(updated), operations);
}

/** The caller has locked the release's row, so two reports cannot both pass a limit. */
async function storeOccurrence(
  tx: Db,
  releaseId: number,
  { message, frames, page, browser }: Occurrence,
  trusted: boolean,
  now: Date,
): Promise<void> {
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([trusted, message, frames]))
    .digest('base64url');
  const ofRelease = eq(moduleErrors.releaseId, releaseId);
  const [row] = await tx
    .select()
    .from(moduleErrors)
    .where(and(ofRelease, eq(moduleErrors.fingerprint, fingerprint)));
  const latest = {
    pages: addToList(row?.pages, page),
    browsers: addToList(row?.browsers, browser),
    lastSeenAt: now,
  };
  if (row) {
    await tx
      .update(moduleErrors)
      .set({ ...latest, count: incrementSql(moduleErrors.count) })
      .where(eq(moduleErrors.id, row.id));
    return;
  }
  const rowCount = await tx.$count(moduleErrors, and(ofRelease, eq(moduleErrors.trusted, trusted)));
  if (rowCount >= maxErrorRows[trusted ? 'trusted' : 'untrusted']) return;
  await tx.insert(moduleErrors).values({
    releaseId,
    fingerprint,
    trusted,
    message,
    frames,
    ...latest,
    count: 1,
    firstSeenAt: now,
  });
}

function addToList(list: string[] = [], item?: string): string[] {
  return item === undefined ? list : [...new Set([...list, item])].slice(0, maxListLength);
}

export async function deleteOldErrors(db: Db, now: Date): Promise<void> {
  const oldest = dayjs.utc(now).subtract(daysKept, 'day').toDate();
  await db.delete(moduleErrors).where(lt(moduleErrors.lastSeenAt, oldest));
}
