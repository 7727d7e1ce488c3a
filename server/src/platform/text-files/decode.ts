import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { UnsupportedTypeError, ValidationError } from '../errors';

const detection: chardet.DetectOptions = {
  // Not Mac Roman: jschardet would choose it for a Windows file with a name such as Peñaflor.
  includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'],
  // By default it reads only the first 200 kB, and the first accent may come later.
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/**
 * The text of a file as people save it: UTF-8, UTF-16 or Windows-1252, with or without a byte
 * order mark. Every line ends in `\n`. An empty or binary file is rejected with the cause.
 */
export function decodeText(content: Buffer): string {
  const start = content.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04' || start === '\xd0\xcf\x11\xe0') {
    throw new UnsupportedTypeError(
      'This is an Office file. Save it as CSV or plain text, then try again.',
    );
  }
  // jschardet names no encoding for text that starts like a binary format, as "BMI" does like a bitmap.
  const encoding =
    chardet.detect(content, detection).encoding ?? (isUtf8(content) ? 'utf-8' : 'windows-1252');
  const text = iconv
    .decode(content, encoding)
    .replaceAll('\ufeff', '')
    .replace(/\r\n?/g, '\n')
    // Old Windows programs end a file with Ctrl-Z.
    .replace(/\cZ$/, '');
  // eslint-disable-next-line no-control-regex -- only a binary file has these control characters
  if (start === '%PDF' || /[\0-\x08\x0e-\x1a]/.test(text)) {
    throw new UnsupportedTypeError(
      'This is not a text file. Save it as CSV or plain text, then try again.',
    );
  }
  if (!text.trim()) throw new ValidationError('The file is empty.');
  return text;
}
