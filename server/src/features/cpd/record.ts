import type { Country } from '@vetportal/contract/countries';
import type { CpdRecord, CpdTotals, RecordPeriod } from '@vetportal/contract/cpd';
import { desc, eq, getTableColumns } from 'drizzle-orm';
import { dayIn } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import { files } from '../../platform/files/tables';
import { accounts } from '../accounts';
import { isValidCertificate, loadCertificates, type Certificate } from '../certificates';
import { cycleAround } from './cycle';
import { cpdTargets, outsideActivities } from './tables';

export type DeclaredActivity = typeof outsideActivities.$inferSelect & {
  evidenceName: string | null;
};

interface Entries {
  certificates: Certificate[];
  declared: DeclaredActivity[];
}

export interface VetRecord extends Entries, Pick<CpdRecord, 'today' | 'totals' | 'progress'> {
  vet: { name: string; registrationNumber: string; country: Country };
  period: RecordPeriod;
}

/** A vet's record within `period`, newest first, with their progress in the current cycle. */
export async function recordOf(
  db: Db,
  accountId: number,
  period: RecordPeriod,
  now: Date,
): Promise<VetRecord> {
  const { name, registrationNumber, ...account } = only(
    await db.select().from(accounts).where(eq(accounts.id, accountId)),
  );
  const country = account.country ?? 'India';
  const today = dayIn(country, now);
  const all = {
    certificates: await loadCertificates(db, accountId),
    declared: await loadOutsideActivities(db, accountId),
  };
  const [target] = await db.select().from(cpdTargets).where(eq(cpdTargets.country, country));
  const cycle = target && { target: target.credit, ...cycleAround(today, target) };
  const chosen = within(period, all);
  return {
    vet: { name, registrationNumber, country },
    today,
    period,
    ...chosen,
    totals: totalsOf(chosen),
    progress: cycle ? { ...cycle, ...totalsOf(within(cycle, all)) } : null,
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

function within({ from, to }: RecordPeriod, entries: Entries): Entries {
  const holds = (day: string) => from <= day && (!to || day <= to);
  return {
    certificates: entries.certificates.filter(({ earnedOn }) => holds(earnedOn)),
    declared: entries.declared.filter(({ doneOn }) => holds(doneOn)),
  };
}

function totalsOf(entries: Entries): CpdTotals {
  const standing = entries.certificates.filter(isValidCertificate);
  return {
    certificates: standing.length,
    certified_credit: creditOf(standing),
    outside_activities: entries.declared.length,
    declared_credit: creditOf(entries.declared),
  };
}

// Summed in hundredths to avoid floating-point error, so that 0.1 + 0.2 is 0.3.
function creditOf(entries: { credit: number | null }[]): number {
  return entries.reduce((sum, { credit }) => sum + Math.round((credit ?? 0) * 100), 0) / 100;
}
