import { deferFormat } from '../host/placeholders';

/** "1 question", "2 questions". */
export function pluralize(count: number, singular: string, plural = `${singular}s`): string {
  return (
    deferFormat(count, 'count', singular, plural) ??
    `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`
  );
}
