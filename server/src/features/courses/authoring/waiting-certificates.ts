import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { correctCreditIfUnissued, describeCreditChange, waiveEvaluation } from '../../certificates';
import { courses, type Course } from '../tables';

/** Passes an edit of a locked course on to its certificates that are earned and not yet issued. */
export async function applyEditToCertificates(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  before: Course,
): Promise<void> {
  const after = expectOne(await tx.select().from(courses).where(eq(courses.id, before.id)));
  const activity = { kind: 'course', id: before.id } as const;
  const change = describeCreditChange(before, after);
  // First, so that certificates which the same edit releases are issued with the correction.
  if (change) {
    const { credit, accreditationNumber } = after;
    await correctCreditIfUnissued(tx, activity, { credit, accreditationNumber }, clock.now());
    await audit(tx, admin, 'Changed course credit', `${after.title} (${change})`);
  }
  if (before.rules.evaluation_required && !after.rules.evaluation_required)
    await waiveEvaluation(tx, activity, clock.now());
}
