import gift, { type GIFTQuestion, type TextFormat } from 'gift-pegjs';
import { isTitle, noOptionsMessage, type Entry } from './entry';
import { splitGiftBlocks, maskEscapes, type Block } from './gift-blocks';
import { htmlToPlainText } from './html-text';

const unsupportedKinds: Partial<Record<GIFTQuestion['type'], string>> = {
  Essay: 'An essay',
  Short: 'A short-answer question',
  Numerical: 'A numerical question',
  Matching: 'A matching question',
};

/** Far longer than any valid question with its feedback, but short enough to parse quickly. */
const maxBlockLength = 20_000;

/** Used to detect the file's format. */
export function estimateGiftQuestions(text: string): number {
  return text.match(/\{\s*(?:[=~#}]|(?:T|F|TRUE|FALSE)\s*[#}])/gi)?.length ?? 0;
}

export function* readGift(text: string): Generator<Entry> {
  let pastTitle = false;
  for (const block of splitGiftBlocks(text)) {
    const hasAnswers = /[{}]/.test(maskEscapes(block.text));
    if (hasAnswers) yield parseBlock(block);
    else if (pastTitle || !isTitle(block.text)) yield { line: block.line, error: noOptionsMessage };
    pastTitle ||= hasAnswers;
  }
}

function parseBlock({ line, text }: Block): Entry {
  if (text.length > maxBlockLength) return { line, error: 'This question is too long.' };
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
    return { line, question: toPlainText(parsed.stem), options };
  }
  if (parsed.type === 'MC') {
    const options = parsed.choices.map(({ text, weight, isCorrect }) => ({
      text: toPlainText(text),
      correct: weight === null ? isCorrect : weight > 0,
    }));
    return { line, question: toPlainText(parsed.stem), options };
  }
  const kind = unsupportedKinds[parsed.type] ?? 'This';
  return { line, error: `${kind} is not a kind of question that the portal has.` };
}

function toPlainText({ format, text }: TextFormat): string {
  return format === 'html' ? htmlToPlainText(text) : text;
}

function parse(text: string): GIFTQuestion | undefined {
  try {
    const [question, ...others] = gift.parse(toStrictGift(text));
    return others.length === 0 ? question : undefined;
  } catch {
    return undefined;
  }
}

/** Escapes a `:` or `=` that Moodle accepts as unambiguous but the parser rejects. */
function toStrictGift(text: string): string {
  const start = /^::.*?::/s.exec(maskEscapes(text))?.[0].length ?? 0;
  const open = maskEscapes(text).indexOf('{', start);
  const close = maskEscapes(text).lastIndexOf('}');
  if (open < 0 || close < open) return text;
  const escapeSymbols = (part: string, symbols: string) =>
    part.replace(/\\.|[:=~#]/g, (match) => (symbols.includes(match) ? `\\${match}` : match));

  const answers = text.slice(open + 1, close).trim();
  const strictAnswers = /^(t|f|true|false)$/i.test(answers)
    ? answers.toUpperCase()
    : escapeSymbols(answers, answers.startsWith('#') ? '' : ':');
  const [before, after] = [text.slice(start, open), text.slice(close + 1)];
  return `${escapeSymbols(before, ':=~#')}{${strictAnswers}}${escapeSymbols(after, ':=~#')}`.trim();
}
