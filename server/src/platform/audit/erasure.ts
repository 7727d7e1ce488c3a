import { inArray, sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { auditEntries } from './tables';

const deletedVetSubject = 'Vet %s (deleted)';

/** Replaces the subject of each entry about these vets. Who did what, and when, is kept. */
export async function anonymiseAuditEntries(tx: Db, vetIds: number[]): Promise<void> {
  await tx
    .update(auditEntries)
    .set({ subject: sql`format(${deletedVetSubject}, ${auditEntries.vetId})` })
    .where(inArray(auditEntries.vetId, vetIds));
}
