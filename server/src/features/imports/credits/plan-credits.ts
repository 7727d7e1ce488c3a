import { maxImportedCredits } from '@vetportal/contract/imports';
import { and, eq, gt, inArray } from 'drizzle-orm';
import { formatLongDay } from '../../../platform/days';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import { loadCurrentEmails } from '../../accounts';
import { certificates } from '../../certificates';
import { forEachBatch } from '../batches';
import type { ImportPlan, PlannedRow, PreviewColumns } from '../import-plan';
import { noteOnRow, skipRow } from '../sheet/parsed-sheet';
import { importedCredits } from '../tables';
import type { CreditEntry } from './credit-sheet';
import { createVetFinder, loadVets, type Vet } from './match-vets';

export type PlannedCredit = CreditEntry & PlannedRow & { vet: Vet };

/** An imported credit or a certificate. */
interface Earned {
  accountId: number;
  title: string;
  earnedOn: string;
  credit: number | null;
}

/** "Rabies: an update" and "RABIES - An Update" are one activity. */
const toActivityKey = (accountId: number, title: string) =>
  `${accountId} ${title
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim()}`;

export async function planCredits(
  db: Db,
  caller: Caller,
  entries: CreditEntry[],
): Promise<ImportPlan<PlannedCredit>> {
  const plan: ImportPlan<PlannedCredit> = { rows: [], existing: 0, problems: [] };
  const findVet = createVetFinder(await loadVets(db, caller));
  const matched = new Map<string, PlannedCredit>();
  await forEachBatch(entries, 2000, async (batch) => {
    const currentEmails = await loadCurrentEmails(
      db,
      batch.map(({ email }) => email),
    );
    for (const entry of batch) {
      const match = findVet({ ...entry, email: currentEmails.get(entry.email) ?? entry.email });
      if ('reason' in match) {
        plan.problems.push(skipRow(entry.line, match.reason));
        continue;
      }
      const { value: vet, note } = match;
      const key = `${entry.earnedOn} ${toActivityKey(vet.id, entry.title)}`;
      const earlier = matched.get(key);
      const notes = note ? [note, ...entry.notes] : entry.notes;
      if (earlier) {
        const reason = `Line ${earlier.line} has the same member, activity and date. If they are two activities, give them different names`;
        plan.problems.push(skipRow(entry.line, reason));
      } else matched.set(key, { ...entry, notes, vet, country: vet.country });
    }
  });

  const { imported, certified, counts } = await loadRecords(db, [...matched.values()]);
  for (const row of matched.values()) {
    const key = toActivityKey(row.vet.id, row.title);
    const isSameDay = ({ earnedOn }: Earned) => earnedOn === row.earnedOn;
    const stored = imported.get(key)?.find(isSameDay);
    const reason = findDoubleCount(row, imported.get(key), certified.get(key));
    const count = counts.get(row.vet.id) ?? 0;
    if (stored) {
      plan.existing += 1;
      const note = `This was imported before with a credit of ${stored.credit}, which stays. To change it, undo that import first.`;
      if (stored.credit !== row.credit) plan.problems.push(noteOnRow(row.line, note));
    } else if (reason) {
      plan.problems.push(skipRow(row.line, reason));
    } else if (count >= maxImportedCredits) {
      const tooMany = `A member can have at most ${maxImportedCredits} imported credits`;
      plan.problems.push(skipRow(row.line, tooMany));
    } else {
      counts.set(row.vet.id, count + 1);
      plan.rows.push(row);
      const notes = (certified.get(key) ?? []).map(
        ({ earnedOn }) =>
          `This member has a certificate of the same name from ${formatLongDay(earnedOn)}. Both will count.`,
      );
      plan.problems.push(...[...row.notes, ...notes].map((note) => noteOnRow(row.line, note)));
    }
  }
  return plan;
}

/** Why the row would count again what the vet has for an activity of its name. */
function findDoubleCount(
  row: PlannedCredit,
  imported: Earned[] = [],
  certified: Earned[] = [],
): string | undefined {
  if (certified.some(({ earnedOn }) => !row.hasOwnDate || earnedOn === row.earnedOn)) {
    return 'This member has a certificate from the portal for this activity, which counts already';
  }
  // The admin may choose another date each time that they import the same file.
  const earlier = row.hasOwnDate ? undefined : imported.find(({ credit }) => credit === row.credit);
  return (
    earlier &&
    `This was imported before, dated ${formatLongDay(earlier.earnedOn)}. If it is another credit, give the row its own date`
  );
}

/** What these rows' vets already have for each activity, and how many imported credits each has. */
async function loadRecords(db: Db, rows: PlannedCredit[]) {
  const imported = new Map<string, Earned[]>();
  const certified = new Map<string, Earned[]>();
  const counts = new Map<number, number>();
  function add(byActivity: Map<string, Earned[]>, each: Earned): void {
    const key = toActivityKey(each.accountId, each.title);
    byActivity.set(key, [...(byActivity.get(key) ?? []), each]);
  }

  const vetIds = [...new Set(rows.map(({ vet }) => vet.id))];
  await forEachBatch(vetIds, 300, async (ids) => {
    const isTheirs = inArray(importedCredits.accountId, ids);
    for (const stored of await db.select().from(importedCredits).where(isTheirs)) {
      add(imported, stored);
      counts.set(stored.accountId, (counts.get(stored.accountId) ?? 0) + 1);
    }
    const { accountId, title, earnedOn, credit, status } = certificates;
    const valid = await db
      .select({ accountId, title, earnedOn, credit })
      .from(certificates)
      .where(and(inArray(accountId, ids), eq(status, 'valid'), gt(credit, 0)));
    for (const certificate of valid) add(certified, certificate);
  });
  return { imported, certified, counts };
}

export const creditPreviewColumns: PreviewColumns<PlannedCredit> = {
  Member: (row) => row.vet.name,
  Email: (row) => row.vet.email,
  Activity: (row) => row.title,
  Provider: (row) => row.provider,
  Date: (row) => formatLongDay(row.earnedOn),
  Credit: (row) => String(row.credit),
};
