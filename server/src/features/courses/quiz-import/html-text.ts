const named = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    deg: '°',
    micro: 'µ',
  }),
);
const raised = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** The words of the HTML that Moodle exports. The portal shows questions as text only. */
export function plainText(html: string): string {
  return (
    html
      // Without this, ten to the sixth would read as 106.
      .replace(/<sup>([^<]*)<\/sup>/gi, (_, power: string) =>
        /^\d+$/.test(power) ? power.replace(/\d/g, (digit) => raised.charAt(+digit)) : `^${power}`,
      )
      .replace(/<\/?(?:p|br|div|li|tr|td)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>/gi, '')
      .replace(/&(#x[\da-f]{1,5}|#\d{1,6}|\w+);/gi, (whole, name: string) =>
        name.startsWith('#')
          ? String.fromCodePoint(Number(`0${name.slice(1)}`))
          : (named.get(name) ?? whole),
      )
  );
}
