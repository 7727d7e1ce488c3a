import { splitAnswer, type LetteredOption } from './answers';
import { cleanLine, isFiller } from './pasted-text';

/** A line that is not blank. */
export interface Line {
  line: number;
  text: string;
  afterBlank: boolean;
}

export interface OptionLine extends LetteredOption {
  /** The label with its letter as A or a, such as "(a)". The options of a question share one. */
  style: string;
  /** Whether a star stands before its label, which some programs use for a correct option. */
  isStarred?: boolean;
}

const optionPattern = /^\*?([([]?([a-z])(?: ?[.)\]]|(?=\v)))\s*(.*)$/is;
const answerPattern =
  /^(?:the )?(?:(?:correct|right) (?:answer|option|choice)|answer key|answer|ans|key|correct)(?:s|\(s\))?(?![a-z])\.?(?: is| are)?\s*?([:=\v]?)[\s:=]*(?:[–—-](?!\d))?\s*(.*)$/is;
const explanationPattern =
  /^(?:(?:explanation|expl?|rationale|ratio(?=:)|reason(?=:)|solution|feedback)\b\.?(?:\s*[:\v]-?|\s*[–—-]\s|$)|(?=(?:references?|source|note):))\s*(.*)$/is;
const numberPattern =
  /^(?:Q(?:ues(?:tion)?)?\.? ?(?:No\.? ?)?(\d{1,3})(?:\s*[.):–-]|\s|$)|\(?(\d{1,3})(?: ?[.)](?!\d)|\v)|Q(?:uestion)?[:\v])\s*(.*)$/is;
/** Marks an option as correct, at the end of its text. */
export const tick = /(?:[✅✔✓☑]\ufe0f?|\((?:correct|correct answer|answer|ans)\))$/i;
const inlineAnswer = /\s(?:(?:correct|right) )?ans(?:wer)? ?[:.] ?\(?[a-z]\)?$/i;
const inlineExplanation = /(?<=\S)\s+(?=Explanation:)/;

export function splitLines(text: string): Line[] {
  const lines = text.split('\n').map(cleanLine);
  return lines.flatMap((content, index) =>
    !content || isFiller(content)
      ? []
      : content
          .split(inlineExplanation)
          .flatMap(splitOffAnswer)
          .flatMap(splitNumberedOptions)
          .map((part, position) => ({
            line: index + 1,
            text: part,
            afterBlank: position === 0 && !lines[index - 1],
          })),
  );
}

/** An answer may end a line of options. Other words before it are its label, as in "Best answer". */
function splitOffAnswer(text: string): string[] {
  const start = inlineAnswer.exec(text)?.index ?? 0;
  const before = text.slice(0, start).trim();
  return /(?:^|[\s(])[a-z][.)]/i.test(before) ? [before, text.slice(start + 1)] : [text];
}

/** Gives "(1) Cow (2) Pig" a line each. */
function splitNumberedOptions(text: string): string[] {
  const [, opening, digit, closing] = /^(\(?)([1-8])([.)])\s/.exec(text) ?? [];
  if (!digit) return [text];
  const label = `${opening}${Number(digit) + 1}${closing} `;
  // A sentence may end in a number, and "2) Pick from 1) x 2) y 3) z" is a question with a list.
  const mayBeSpace = closing === ')' && !text.includes(` ${opening}1) `);
  const gaps = mayBeSpace ? ['\t', '\v', ' '] : ['\t', '\v'];
  const end = gaps.map((gap) => text.indexOf(gap + label)).find((index) => index > 4);
  if (end === undefined || /\b(?:and|or)$/.test(text.slice(0, end))) return [text];
  return [text.slice(0, end).trim(), ...splitNumberedOptions(text.slice(end + 1))];
}

export function parseOption(text = ''): OptionLine | undefined {
  const [, label, letter, rest = ''] = optionPattern.exec(text) ?? [];
  if (!label || !letter) return undefined;
  const style = label.replace(/[A-Z]/, 'A').replace(/[a-z]/, 'a').replace(' ', '');
  return { letter: letter.toUpperCase(), text: rest, style, isStarred: text.startsWith('*') };
}

/** "Answer the following" and "Key: signs of rabies" are not answers, but "Ans. (b)" is. */
export function parseAnswer(text: string): string | undefined {
  const [, separator, answer] = answerPattern.exec(text.replace(tick, '').trim()) ?? [];
  if (answer === undefined) return undefined;
  if (/ans/i.test(text.slice(0, text.length - answer.length)) && separator) return answer;
  if (/^ans\b/i.test(text) || parseOption(answer)) return answer;
  const tokens = splitAnswer(answer);
  return tokens.length > 0 && tokens.every((token) => /^[A-Z\d]$/.test(token)) ? answer : undefined;
}

export const parseExplanation = (text: string): string | undefined =>
  explanationPattern.exec(text)?.[1];

/** Splits off a label such as "3.", "Q3" or "Question:". The last has no number. */
export function parseNumbered(text: string): { number?: number; text: string } | undefined {
  const [, named, bare, rest] = numberPattern.exec(text) ?? [];
  return rest === undefined
    ? undefined
    : { number: Number(named ?? bare) || undefined, text: rest };
}

export const getNextLetter = (letter: string): string =>
  String.fromCharCode(letter.charCodeAt(0) + 1);

/** The options of a line that may contain several. `letterBelow` starts the next line. */
export function splitAcross(first: OptionLine, letterBelow?: string): OptionLine[] {
  const options: OptionLine[] = [];
  let [current, start] = [first, 0];
  for (const gap of first.text.matchAll(/\s+(?=[([]?[a-z][.)\]\v])/gi)) {
    const end = gap.index + gap[0].length;
    const next = parseOption(first.text.slice(end, end + 20));
    if (next?.style !== first.style || gap.index <= start) continue;
    // In a list to match, the second column starts with the numeral I.
    const isColumn = /[\t\v]| {3}/.test(gap[0]) && next.letter !== 'I';
    // After a mere space it may be a name, as in "Toxin of C. tetani", or "Both (b) and (c)".
    const isNext =
      next.letter === getNextLetter(current.letter) &&
      next.letter !== letterBelow &&
      /^(?!and |or )./.test(next.text) &&
      !(next.style === 'A.' && /^[a-z]/.test(next.text));
    if (!isColumn && !isNext) continue;
    options.push({ ...current, text: first.text.slice(start, gap.index) });
    current = next;
    start = Math.min(end + 20, first.text.length) - next.text.length;
  }
  return [...options, { ...current, text: first.text.slice(start) }];
}
