export { pluralize } from '@vetportal/contract/pluralize';

/** Cuts text of more than `max` graphemes to `keep` of them, and appends "...". */
export function truncate(text: string, max: number, keep = max): string {
  // Firefox before 125 has no segmenter, so there it cuts between code points.
  const graphemes =
    'Segmenter' in Intl
      ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
      : Array.from(text);
  return graphemes.length > max ? `${graphemes.slice(0, keep).join('')}...` : text;
}

/** "340 kB", "2.4 MB" or "1.2 GB", in the units that data plans use. */
export function formatBytes(bytes: number): string {
  if (bytes < 999_500) return `${Math.ceil(bytes / 1000)} kB`;
  const [amount, unit] = bytes < 999_500_000 ? [bytes / 1e6, 'MB'] : [bytes / 1e9, 'GB'];
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${unit}`;
}
