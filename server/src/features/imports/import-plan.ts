import {
  maxListedProblems,
  type ImportProblem,
  type ImportResult,
} from '@vetportal/contract/imports';
import type { Country } from '@vetportal/contract/countries';
import type { ParsedSheet } from './sheet/parsed-sheet';

/** What a file would add, given what the portal has now. */
export interface ImportPlan<Row extends PlannedRow> {
  rows: Row[];
  existing: number;
  problems: ImportProblem[];
}

export interface PlannedRow {
  line: number;
  country: Country;
}

/** The columns in which a preview shows its first rows. */
export type PreviewColumns<Row> = Record<string, (row: Row) => string | null>;

const previewRows = 5;

export function toImportResult<Row extends PlannedRow>(
  sheet: ParsedSheet<unknown>,
  plan: ImportPlan<Row>,
  previewColumns: PreviewColumns<Row>,
  created: number,
): ImportResult {
  const blockers = sheet.blocker ? [{ ...sheet.blocker, skipped: true }] : [];
  const problems = [...sheet.problems, ...plan.problems];
  const skipped = problems.filter((problem) => problem.skipped);
  const notes = problems.filter((problem) => !problem.skipped);
  const firstRows = plan.rows.slice(0, previewRows);
  const shown = Object.entries(previewColumns).filter(([, read]) => firstRows.some(read));
  return {
    ...sheet.layout,
    created,
    // Someone else may have added some of the rows since they were planned.
    existing: plan.existing + plan.rows.length - created,
    skipped: skipped.length,
    problems: [...blockers, ...skipped, ...notes]
      .slice(0, maxListedProblems)
      .sort((a, b) => a.line - b.line),
    problem_count: blockers.length + problems.length,
    has_ambiguous_dates: sheet.hasAmbiguousDates,
    first_row_headings: shown.map(([heading]) => heading),
    first_rows: firstRows.map((row) => ({
      line: row.line,
      cells: shown.map(([, read]) => read(row) ?? ''),
    })),
  };
}
