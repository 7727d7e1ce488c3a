import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { correctCreditIfUnissued, waiveEvaluation } from '../../certificates';
import { courses, type Course } from '../tables';

/** Passes an edit of a locked course on to its certificates that are earned and not yet issued. */
export async function applyEditToCertificates(tx: Db, before: Course, now: Date): Promise<void> {
  const { credit, accreditationNumber, rules } = expectOne(
    await tx.select().from(courses).where(eq(courses.id, before.id)),
  );
  const activity = { kind: 'course', id: before.id } as const;
  // First, so that certificates which the same edit releases are issued with the correction.
  if (credit !== before.credit || accreditationNumber !== before.accreditationNumber)
    await correctCreditIfUnissued(tx, activity, { credit, accreditationNumber }, now);
  if (before.rules.evaluation_required && !rules.evaluation_required)
    await waiveEvaluation(tx, activity, now);
}
