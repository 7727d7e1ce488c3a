import { MB } from '@vetportal/contract/limits';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { TooLargeError } from '../../platform/errors';
import { files } from '../../platform/files/tables';
import { outsideActivities } from './tables';

/** Enough for the maximum of 500 activities, with a 1 MB scan each. */
export const maxEvidenceBytes = 500 * MB;

/**
 * Runs `change`, and throws if it takes the vet's evidence over the quota. A vet who is already
 * over it may make any change that adds no bytes. The account's row must be locked.
 */
export async function withEvidenceQuota<T>(
  tx: Db,
  accountId: number,
  change: () => Promise<T>,
): Promise<T> {
  const bytesBefore = await loadEvidenceBytes(tx, accountId);
  const result = await change();
  if ((await loadEvidenceBytes(tx, accountId)) <= Math.max(bytesBefore, maxEvidenceBytes))
    return result;
  throw new TooLargeError(
    `Your evidence can take up ${maxEvidenceBytes / MB} MB in all, and you have used ${Math.round(bytesBefore / MB)} MB. Choose a smaller file, or remove the evidence of an older activity.`,
    { code: 'evidence_quota', field: 'evidence' },
  );
}

async function loadEvidenceBytes(db: Db, accountId: number): Promise<number> {
  const rows = await db
    .select({ bytes: sql`coalesce(sum(${files.bytes}), 0)`.mapWith(Number) })
    .from(outsideActivities)
    .innerJoin(files, eq(files.key, outsideActivities.evidence))
    .where(eq(outsideActivities.accountId, accountId));
  return expectOne(rows).bytes;
}
