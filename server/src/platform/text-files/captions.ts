import { decodeHTMLStrict, escapeText } from 'entities';
import webVtt, { type Cue } from 'webvtt-parser';
import { UnsupportedTypeError, ValidationError } from '../errors';
import {
  createUnreadableTimesError,
  splitCaptionBlocks,
  type CaptionBlock,
} from './captions-blocks';
import { formatTimestamp, hasUnpaddedTimes } from './captions-times';

const parser = new webVtt.WebVTTParser({
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&nbsp;': '\u00a0',
});

/** Far more than fits on a screen. */
const maxCueLength = 5000;

/** The tags that WebVTT has. Any other `<`, as in "pH <5.5", would swallow the rest of its cue. */
const cueTag =
  /(<\/?(?:[biuc]|ruby|rt)(?:\.[\w-]+)*>|<(?:v|lang)(?:\.[\w-]+)* [^<>\n]+>|<\/(?:v|lang)>|<(?:\d+:)?\d\d:\d\d\.\d{3}>)/i;
/** Colours and positions from SRT editors, which browsers would show as text. */
const foreignMarkup = /<\/?(?:font|span)\b[^<>]*>|\{\\[^{}]*\}/gi;

/** Decoded SRT or WebVTT text as clean WebVTT, the one format that browsers show. */
export function toWebVtt(text: string): string {
  return writeWebVtt(splitCaptionBlocks(text), readStyles(text));
}

/**
 * The same for captions that an earlier release stored. It took the counters of a double-spaced
 * SRT file for text, so that each caption but the last ends in the number of the next.
 */
export function repairStoredCaptions(stored: string): string {
  const blocks = splitCaptionBlocks(stored);
  const allButLast = blocks.slice(0, -1);
  const hasCounters = allButLast.every(
    ({ textLines }, index) =>
      textLines.filter(Boolean).length > 1 && textLines.at(-1) === String(index + 2),
  );
  if (hasCounters) for (const { textLines } of allButLast) textLines.pop();
  return writeWebVtt(blocks, readStyles(stored));
}

/** WebVTT's style sheets, which come before its first cue. */
const readStyles = (text: string) => parser.parse(text.trim().split('-->', 1).join()).styles;

function writeWebVtt(blocks: CaptionBlock[], styles: string[]): string {
  const isUnpadded = blocks.some(({ timing }) => hasUnpaddedTimes(timing));
  const cues = blocks.map((block) => parseCue(block, isUnpadded)).filter(({ text }) => text);
  if (cues.length === 0) {
    throw new UnsupportedTypeError('No captions were found. Please upload a WebVTT or SRT file.');
  }
  const inOrder = cues.toSorted((a, b) => a.startTime - b.startTime);
  return new webVtt.WebVTTSerializer().serialize(
    inOrder.map((cue, index) => ({ ...cue, id: String(index + 1) })),
    styles,
  );
}

/** Each cue is parsed alone, so that one that the parser skips is noticed, with its line. */
function parseCue({ line, timing, textLines }: CaptionBlock, isUnpadded: boolean): Cue {
  if (textLines.join('').length > maxCueLength) {
    throw new ValidationError(
      `The caption on line ${line} has more than ${maxCueLength} characters. Check that the text below it has its own times.`,
    );
  }
  const times = [timing.start, timing.end].map((time) => formatTimestamp(time, isUnpadded));
  const source = `WEBVTT\n\n${times.join(' --> ')}${timing.settings}\n${toCueText(textLines)}`;
  const [cue] = parser.parse(source).cues;
  if (!cue) throw createUnreadableTimesError(line);
  if (cue.endTime < cue.startTime) {
    throw new ValidationError(
      `The caption on line ${line} ends at ${timing.end}, before it starts at ${timing.start}. Correct its times.`,
    );
  }
  // Speech-to-text programs write cues of no length, which nobody would see.
  return cue.endTime === cue.startTime ? { ...cue, endTime: cue.startTime + 1 } : cue;
}

function toCueText(lines: string[]): string {
  return lines
    .join('\n')
    .replace(/<br ?\/?>/gi, '\n')
    .replace(foreignMarkup, '')
    .split(cueTag)
    .map((piece, index) => (index % 2 ? normalizeTag(piece) : escapeText(decodeHTMLStrict(piece))))
    .join('')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}

const normalizeTag = (tag: string) =>
  tag.replace(/^<\/?[a-z]+/i, (name) => name.toLowerCase()).replace(/-+>$/, '>');
