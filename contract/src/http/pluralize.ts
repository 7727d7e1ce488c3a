import { deferFormat } from '../host/placeholders';

/** "1 question", "2 questions". */
export function pluralize(count: number, singular: string, plural = `${singular}s`): string {
  // A page's first `toLocaleString` takes a slow phone about 0.1 s.
  const number = Number.isInteger(count) && count < 1000 ? count : count.toLocaleString('en');
  return (
    deferFormat(count, 'count', singular, plural) ?? `${number} ${count === 1 ? singular : plural}`
  );
}
