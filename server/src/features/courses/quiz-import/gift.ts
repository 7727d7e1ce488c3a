import gift, { type GIFTQuestion, type TextFormat } from 'gift-pegjs';
import { isTitle, noOptions, type Entry } from './entry';
import { giftBlocks, masked, type Block } from './gift-blocks';
import { plainText } from './html-text';

const otherKinds: Partial<Record<GIFTQuestion['type'], string>> = {
  Essay: 'An essay',
  Short: 'A short-answer question',
  Numerical: 'A numerical question',
  Matching: 'A matching question',
};

/** Far longer than any valid question with its feedback, but short enough to parse quickly. */
const longestBlock = 20_000;

/** Used to detect the file's format. */
export function giftSigns(text: string): number {
  return text.match(/\{\s*(?:[=~#}]|(?:T|F|TRUE|FALSE)\s*[#}])/gi)?.length ?? 0;
}

export function* readGift(text: string): Generator<Entry> {
  let begun = false;
  for (const block of giftBlocks(text)) {
    const hasAnswers = /[{}]/.test(masked(block.text));
    if (hasAnswers) yield entryOf(block);
    else if (begun || !isTitle(block.text)) yield { line: block.line, error: noOptions };
    begun ||= hasAnswers;
  }
}

function entryOf({ line, text }: Block): Entry {
  if (text.length > longestBlock) return { line, error: 'This question is too long.' };
  if (/<img\b/i.test(text))
    return { line, error: 'This question has a picture. Add it in the quiz editor instead.' };
  const parsed = parse(text);
  if (!parsed) {
    const error = 'This is not valid GIFT. Check its { and }, and put \\ before { } = ~ # in text.';
    return { line, error };
  }
  if (parsed.type === 'TF') {
    const options = [
      { text: 'True', correct: parsed.isTrue },
      { text: 'False', correct: !parsed.isTrue },
    ];
    return { line, question: wordsOf(parsed.stem), options };
  }
  if (parsed.type === 'MC') {
    const options = parsed.choices.map(({ text, weight, isCorrect }) => ({
      text: wordsOf(text),
      correct: weight === null ? isCorrect : weight > 0,
    }));
    return { line, question: wordsOf(parsed.stem), options };
  }
  const kind = otherKinds[parsed.type] ?? 'This';
  return { line, error: `${kind} is not a kind of question that the portal has.` };
}

function wordsOf({ format, text }: TextFormat): string {
  return format === 'html' ? plainText(text) : text;
}

function parse(text: string): GIFTQuestion | undefined {
  try {
    const [only, ...others] = gift.parse(strictForm(text));
    return others.length === 0 ? only : undefined;
  } catch {
    return undefined;
  }
}

/** Escapes a `:` or `=` that Moodle accepts as unambiguous but the parser rejects. */
function strictForm(text: string): string {
  const start = /^::.*?::/s.exec(masked(text))?.[0].length ?? 0;
  const open = masked(text).indexOf('{', start);
  const close = masked(text).lastIndexOf('}');
  if (open < 0 || close < open) return text;
  const escaped = (part: string, signs: string) =>
    part.replace(/\\.|[:=~#]/g, (found) => (signs.includes(found) ? `\\${found}` : found));

  const answers = text.slice(open + 1, close).trim();
  const strictAnswers = /^(t|f|true|false)$/i.test(answers)
    ? answers.toUpperCase()
    : escaped(answers, answers.startsWith('#') ? '' : ':');
  const [before, after] = [text.slice(start, open), text.slice(close + 1)];
  return `${escaped(before, ':=~#')}{${strictAnswers}}${escaped(after, ':=~#')}`.trim();
}
