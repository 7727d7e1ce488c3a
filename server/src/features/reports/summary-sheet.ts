import { createSheet, type Sheet } from '../../platform/spreadsheets';

export type Fact = [label: string, value: string | number];

/** Leaves out a fact whose value is empty. */
export const createSummarySheet = (facts: Fact[]): Sheet =>
  createSheet<Fact>(
    'Summary',
    [
      { heading: 'Item', width: 42, value: ([label]) => label },
      { heading: 'Value', width: 70, value: ([, value]) => value },
    ],
    [facts.filter(([, value]) => value !== '')],
  );
