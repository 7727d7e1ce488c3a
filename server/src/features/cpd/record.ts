import type { Country } from '@vetportal/contract/countries';
import type { CpdTotals, RecordPeriod } from '@vetportal/contract/cpd';
import type { RenewalStatus } from '@vetportal/contract/cpd-progress';
import { desc, eq, getTableColumns } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { files } from '../../platform/files/tables';
import { accounts } from '../accounts';
import { isValidCertificate, loadCertificates, type Certificate } from '../certificates';
import { loadImportedCredits, type ImportedCredit } from '../imports';
import { loadRenewalStatus } from './progress';
import { outsideActivities } from './tables';

export type DeclaredActivity = typeof outsideActivities.$inferSelect & {
  evidenceName: string | null;
};

interface RecordEntries {
  certificates: Certificate[];
  declared: DeclaredActivity[];
  imported: ImportedCredit[];
}

export interface VetRecord extends RecordEntries, RenewalStatus {
  totals: CpdTotals;
  vet: { name: string; registrationNumber: string; country: Country };
  period: RecordPeriod;
}

/** A vet's record within `period`, newest first, with their progress in the current cycle. */
export async function loadVetRecord(
  db: Db,
  accountId: number,
  period: RecordPeriod,
  now: Date,
): Promise<VetRecord> {
  const { name, registrationNumber, ...account } = expectOne(
    await db.select().from(accounts).where(eq(accounts.id, accountId)),
  );
  const country = account.country ?? 'India';
  const all = {
    certificates: await loadCertificates(db, accountId),
    declared: await loadOutsideActivities(db, accountId),
    imported: await loadImportedCredits(db, accountId),
  };
  const entriesInPeriod = filterByPeriod(period, all);
  return {
    vet: { name, registrationNumber, country },
    ...(await loadRenewalStatus(db, accountId, now)),
    period,
    ...entriesInPeriod,
    totals: calculateTotals(entriesInPeriod),
  };
}

/** Newest first. */
export function loadOutsideActivities(db: Db, accountId: number): Promise<DeclaredActivity[]> {
  return db
    .select({ ...getTableColumns(outsideActivities), evidenceName: files.name })
    .from(outsideActivities)
    .leftJoin(files, eq(files.key, outsideActivities.evidence))
    .where(eq(outsideActivities.accountId, accountId))
    .orderBy(desc(outsideActivities.doneOn), desc(outsideActivities.id));
}

function filterByPeriod({ from, to }: RecordPeriod, entries: RecordEntries): RecordEntries {
  const isInPeriod = (day: string) => from <= day && (!to || day <= to);
  return {
    certificates: entries.certificates.filter(({ earnedOn }) => isInPeriod(earnedOn)),
    declared: entries.declared.filter(({ doneOn }) => isInPeriod(doneOn)),
    imported: entries.imported.filter(({ earnedOn }) => isInPeriod(earnedOn)),
  };
}

function calculateTotals(entries: RecordEntries): CpdTotals {
  const validCertificates = entries.certificates.filter(isValidCertificate);
  return {
    certificates: validCertificates.length,
    certified_credit: sumCredit(validCertificates),
    outside_activities: entries.declared.length,
    declared_credit: sumCredit(entries.declared),
    imported_activities: entries.imported.length,
    imported_credit: sumCredit(entries.imported),
  };
}

// Summed in hundredths to avoid floating-point error, so that 0.1 + 0.2 is 0.3.
function sumCredit(entries: { credit: number | null }[]): number {
  return entries.reduce((sum, { credit }) => sum + Math.round((credit ?? 0) * 100), 0) / 100;
}
