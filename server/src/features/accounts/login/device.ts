import Bowser from 'bowser';

// Real ones are shorter, and some of the parser's patterns are slow on long text.
const maxUserAgentLength = 300;

/** A User-Agent header in plain words, such as "Chrome on Android". Empty if it says nothing. */
export function describeDevice(userAgent: string | undefined): string {
  if (!userAgent) return '';
  const { browser, os } = Bowser.parse(userAgent.slice(0, maxUserAgentLength));
  return [browser.name, os.name].filter(Boolean).join(' on ');
}
