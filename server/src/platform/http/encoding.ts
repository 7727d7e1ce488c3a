import Negotiator from 'negotiator';

export const encodingExtensions = { br: '.br', gzip: '.gz' } as const;

type Encoding = keyof typeof encodingExtensions;

/** The first of `offered` that an Accept-Encoding header allows. Browsers list the best last. */
export function negotiateEncoding(
  header = '',
  offered: Encoding[] = ['br', 'gzip'],
): Encoding | undefined {
  const negotiator = new Negotiator({ headers: { 'accept-encoding': header } });
  return offered.find((encoding) => negotiator.encoding([encoding]));
}
