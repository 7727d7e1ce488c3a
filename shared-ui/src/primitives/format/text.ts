export { pluralize } from '@vetportal/contract/pluralize';

/** Cuts text of more than `max` graphemes to `keep` of them, and appends "...". */
export function truncate(text: string, max: number, keep = max): string {
  const graphemes = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return graphemes.length > max ? `${graphemes.slice(0, keep).join('')}...` : text;
}
