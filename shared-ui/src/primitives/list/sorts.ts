import type { SummaryOptions } from './ListSummary';

type Sorts = NonNullable<SummaryOptions['sorts']>;

export const newestSort = { value: 'newest', label: 'Newest first' };

export const lengthSorts: Sorts = [
  { value: 'shortest', label: 'Shortest first' },
  { value: 'longest', label: 'Longest first' },
];

/** The orders of courses and articles. `defaultLabel` names a default order other than the newest first. */
export const getContentSorts = (defaultLabel?: string): Sorts => [
  ...(defaultLabel ? [{ value: 'default', label: defaultLabel }] : []),
  newestSort,
  { value: 'rating', label: 'Highest rated' },
  ...lengthSorts,
];
