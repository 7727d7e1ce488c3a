import { maxImportedCredits } from '@vetportal/contract/imports';
import { inArray } from 'drizzle-orm';
import { formatLongDay } from '../../../platform/days';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import { loadCurrentEmails } from '../../accounts';
import { forEachBatch } from '../batches';
import type { ImportPlan, PlannedRow, PreviewColumns } from '../import-plan';
import { noteOnRow, skipRow } from '../sheet/parsed-sheet';
import { importedCredits } from '../tables';
import type { CreditEntry } from './credit-sheet';
import { createVetFinder, loadVets, type Vet } from './match-vets';

export type PlannedCredit = CreditEntry & PlannedRow & { vet: Vet };

/** A vet has one credit for each day and activity. */
const toCreditKey = (accountId: number, { earnedOn, title }: { earnedOn: string; title: string }) =>
  `${accountId} ${earnedOn} ${title.toLowerCase()}`;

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
      const key = toCreditKey(vet.id, entry);
      const earlier = matched.get(key);
      const notes = note ? [note, ...entry.notes] : entry.notes;
      if (earlier) {
        const reason = `Line ${earlier.line} has the same member, activity and date`;
        plan.problems.push(skipRow(entry.line, reason));
      } else matched.set(key, { ...entry, notes, vet, country: vet.country });
    }
  });

  const { amounts, counts } = await loadStoredCredits(db, [...matched.values()]);
  for (const [key, row] of matched) {
    const stored = amounts.get(key);
    const count = counts.get(row.vet.id) ?? 0;
    if (stored !== undefined) {
      plan.existing += 1;
      const note = `This was imported before with a credit of ${stored}, which stays. To change it, undo that import first.`;
      if (stored !== row.credit) plan.problems.push(noteOnRow(row.line, note));
    } else if (count >= maxImportedCredits) {
      const reason = `A member can have at most ${maxImportedCredits} imported credits`;
      plan.problems.push(skipRow(row.line, reason));
    } else {
      counts.set(row.vet.id, count + 1);
      plan.rows.push(row);
      plan.problems.push(...row.notes.map((note) => noteOnRow(row.line, note)));
    }
  }
  return plan;
}

/** What these rows' vets already have: each credit's amount, and how many each vet has. */
async function loadStoredCredits(db: Db, rows: PlannedCredit[]) {
  const amounts = new Map<string, number>();
  const counts = new Map<number, number>();
  const vetIds = [...new Set(rows.map(({ vet }) => vet.id))];
  await forEachBatch(vetIds, 300, async (ids) => {
    const isTheirs = inArray(importedCredits.accountId, ids);
    for (const stored of await db.select().from(importedCredits).where(isTheirs)) {
      amounts.set(toCreditKey(stored.accountId, stored), stored.credit);
      counts.set(stored.accountId, (counts.get(stored.accountId) ?? 0) + 1);
    }
  });
  return { amounts, counts };
}

export const creditPreviewColumns: PreviewColumns<PlannedCredit> = {
  Member: (row) => row.vet.name,
  Email: (row) => row.vet.email,
  Activity: (row) => row.title,
  Provider: (row) => row.provider,
  Date: (row) => formatLongDay(row.earnedOn),
  Credit: (row) => String(row.credit),
};
