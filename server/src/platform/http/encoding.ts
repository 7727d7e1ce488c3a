import Negotiator from 'negotiator';

export const encodingEndings = { br: '.br', gzip: '.gz' } as const;

type Encoding = keyof typeof encodingEndings;

/** The first of `offered` that an Accept-Encoding header allows. Browsers list the best last. */
export function acceptedEncoding(
  header = '',
  offered: Encoding[] = ['br', 'gzip'],
): Encoding | undefined {
  const negotiator = new Negotiator({ headers: { 'accept-encoding': header } });
  return offered.find((encoding) => negotiator.encoding([encoding]));
}
