export const encodingEndings = { br: '.br', gzip: '.gz' } as const;

type Encoding = keyof typeof encodingEndings;

/** The first of `offered` that an Accept-Encoding header allows. */
export function acceptedEncoding(
  header = '',
  offered: Encoding[] = ['br', 'gzip'],
): Encoding | undefined {
  const accepted = header
    .split(',')
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.replace(/;.*/, '').trim());
  return offered.find((encoding) => accepted.includes(encoding));
}
