export { counted } from '@vetportal/contract/pluralize';

/** Text longer than `max` letters, cut to `keep` and "...". It never cuts inside a letter. */
export function truncate(text: string, max: number, keep = max): string {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > max ? `${letters.slice(0, keep).join('')}...` : text;
}
