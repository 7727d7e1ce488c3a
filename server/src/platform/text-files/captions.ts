import { UnsupportedTypeError, ValidationError } from '../errors';

const time = String.raw`(?:(\d{1,2}):)?(\d{1,2}):(\d{1,2})[,.](\d{1,3})`;
const timing = new RegExp(String.raw`^\s*${time}\s*-->\s*${time}`);

/** Decoded SRT or WebVTT text as WebVTT, the one format that browsers show. */
export function toWebVtt(text: string): string {
  const lines = text.split('\n');
  const isWebVtt = /^\s*WEBVTT/.test(text);
  const broken = lines.findIndex((line) => /^\s*\d+:.*-->/.test(line) && !timing.test(line));
  if (broken >= 0) throw new ValidationError(`The times on line ${broken + 1} cannot be read.`);
  if (!lines.some((line) => timing.test(line))) {
    throw new UnsupportedTypeError('No captions were found. Please upload a WebVTT or SRT file.');
  }
  if (isWebVtt) return `${text.trim()}\n`;

  const cues = lines.flatMap((line, index) => {
    const times = timing.exec(line);
    if (times)
      return ['', `${formatTimestamp(times.slice(1, 5))} --> ${formatTimestamp(times.slice(5))}`];
    const isCounter = /^\s*\d+\s*$/.test(line) && timing.test(lines[index + 1] ?? '');
    return isCounter || !line.trim() ? [] : [escapeCueText(line)];
  });
  return `WEBVTT\n${cues.slice(cues.indexOf('')).join('\n')}\n`;
}

function formatTimestamp([
  hours = '0',
  minutes = '',
  seconds = '',
  fraction = '',
]: string[]): string {
  const clock = [hours, minutes, seconds].map((part) => part.padStart(2, '0')).join(':');
  return `${clock}.${fraction.padEnd(3, '0')}`;
}

/** Keeps bold, italics and underlining. Any other `<`, as in "pH <7", would swallow the line. */
function escapeCueText(line: string): string {
  return line
    .replace(/<\/?font[^<>]*>|\{\\[^{}]*\}/gi, '')
    .replace(/&(?!\w+;)/g, '&amp;')
    .replace(/<(?!\/?[biu]>)/g, '&lt;')
    .replaceAll('-->', '--&gt;')
    .trim();
}
