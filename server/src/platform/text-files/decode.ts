import { UnsupportedTypeError, ValidationError } from '../errors';

/** What bytes 0x80 to 0x9F are in Windows-1252. Some Node releases decode them as Latin-1. */
const windowsSigns = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/**
 * The text of a file as people save it: UTF-8, UTF-16 or Windows-1252, with or without a byte
 * order mark. Every line ends in `\n`. An empty or binary file is refused with the cause.
 */
export function decodeText(content: Buffer): string {
  const start = content.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04' || start === '\xd0\xcf\x11\xe0') {
    throw new UnsupportedTypeError(
      'This is an Office file. Save it as CSV or plain text, then try again.',
    );
  }
  const text = decode(content)
    .replaceAll('\ufeff', '')
    .replace(/\r\n?/g, '\n')
    // Old Windows programs end a file with Ctrl-Z.
    .replace(/\cZ$/, '');
  // eslint-disable-next-line no-control-regex -- control characters are what gives a binary away
  if (start === '%PDF' || /[\0-\x08\x0e-\x1a]/.test(text)) {
    throw new UnsupportedTypeError(
      'This is not a text file. Save it as CSV or plain text, then try again.',
    );
  }
  if (!text.trim()) throw new ValidationError('The file is empty.');
  return text;
}

function decode(content: Buffer): string {
  const wide = utf16Order(content);
  if (wide) return new TextDecoder(wide).decode(content);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(content);
  } catch {
    return content
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (sign) => windowsSigns.charAt(sign.charCodeAt(0) - 0x80));
  }
}

function utf16Order(content: Buffer): string | undefined {
  const mark = content.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // With no mark, the zero halves of spaces, digits and Latin letters show the order.
  const sample = content.subarray(0, 4096);
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => sample.filter((byte, index) => byte === 0 && index % 2 === side).length,
  );
  if (Math.abs(even - odd) <= sample.length / 20) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}
