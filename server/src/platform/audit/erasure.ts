import { inArray, sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { auditEntries } from './tables';

const subjectOfDeleted = 'Vet %s (deleted)';

/** Keeps the entries about these vets, with who did what and when, and blanks their subjects. */
export async function blankAuditEntries(tx: Db, vetIds: number[]): Promise<void> {
  await tx
    .update(auditEntries)
    .set({ subject: sql`format(${subjectOfDeleted}, ${auditEntries.vetId})` })
    .where(inArray(auditEntries.vetId, vetIds));
}
