import type { KeyAnswer } from './aiken-key';
import { getNextLetter, parseOption, splitAcross, tick, type OptionLine } from './aiken-lines';
import { markOptions, noAnswerMessage, positionToLetter, splitAnswer } from './answers';
import { noOptionsMessage, type Entry } from './entry';

/** A question as it was written, before any check. */
export interface Draft {
  line: number;
  number?: number;
  question: string;
  options: OptionLine[];
  /** Whether some line had several options, whose letters may then run down the columns. */
  inColumns?: boolean;
  /** Every answer that the file gives for it. */
  answers: string[];
  explanation?: string;
  error?: string;
  /** Why its options may have been misread. Reported if nothing else is wrong. */
  doubt?: string;
}

export const createDraft = (line: number, error?: string): Draft => ({
  line,
  question: '',
  options: [],
  answers: [],
  error,
});

/** Gives each answer to the question with its number. Returns a problem for each that has none. */
export function applyKey(drafts: Draft[], key: KeyAnswer[]): Draft[] {
  return key.flatMap(({ line, number, answer, explanation }) => {
    const matches = drafts.filter((draft) => draft.number === number);
    for (const draft of matches) {
      if (matches.length > 1)
        draft.error ??= `Several questions have the number ${number}, so the answer key is unclear.`;
      draft.answers.push(answer);
      draft.explanation ??= explanation;
    }
    return matches.length > 0
      ? []
      : createDraft(line, `The key has an answer ${number}, but no question has that number.`);
  });
}

/** The options numbered from 1 that end these lines, and the index of the first. */
export function findNumberedOptions(
  lines: string[],
): { start: number; options: OptionLine[] } | undefined {
  const start = lines.findLastIndex((line) => /^\(?1[.)]\s/.test(line));
  const options = lines.slice(start).flatMap((line) => {
    const [, position, text = ''] = /^\(?([1-9])[.)]\s+(.*)$/.exec(line) ?? [];
    return position ? { letter: positionToLetter(Number(position)), text, style: '1.' } : [];
  });
  return options.length > 1 && options.length === lines.length - start
    ? { start, options }
    : undefined;
}

/** Finds options that are numbered from 1, or that share the question's line. */
function splitOffOptions(draft: Draft): Draft {
  const lines = draft.question.split('\n').filter(Boolean);
  const { start, options = [] } = findNumberedOptions(lines) ?? {};
  if (start) return { ...draft, question: lines.slice(0, start).join('\n'), options };

  const ending = /\s((?:\(?[aA]\)|A\.)\s.*)/s.exec(lines.at(-1) ?? '')?.[1] ?? '';
  const first = parseOption(ending);
  const inline = first ? splitAcross(first) : [];
  if (inline.length < 2) return draft;
  return { ...draft, question: draft.question.slice(0, -ending.length), options: inline };
}

function validateLetters(options: OptionLine[]): string | undefined {
  const letters = options.map(({ letter }) => letter);
  const repeated = letters.find((letter, index) => letters.indexOf(letter) !== index);
  if (letters.some((letter, index) => letter !== positionToLetter(index + 1))) {
    const cause = repeated ? `Two options have the letter ${repeated}. ` : '';
    return `${cause}The letters run ${letters.slice(0, 30).join(', ')}. Give each option one line, lettered in order from A.`;
  }
  // The name of a species can fall at the start of a line just where its letter is due.
  const last = options.at(-1);
  if (last && /^[a-z]/.test(last.text) && last.text.includes(` ${getNextLetter(last.letter)}. `))
    return `"${last.text.slice(0, 40)}" may be one option or two. Give each option one line, and start it with a capital.`;
  const mayBeSpecies =
    last?.style === 'A.' &&
    /^(?!none|both|neither)[a-z]{4}/.test(last.text) &&
    options.slice(0, -1).every(({ text }) => /^[A-Z]/.test(text));
  if (!mayBeSpecies) return undefined;
  return `"${last.letter}. ${last.text.slice(0, 40)}" may be an option, or the end of the line above. Start it with a capital, or join the lines.`;
}

export function toEntry(written: Draft): Entry {
  const draft = written.options.length > 0 ? written : splitOffOptions(written);
  const { line, question, explanation, answers } = draft;
  const options = draft.inColumns
    ? draft.options.toSorted((a, b) => a.letter.localeCompare(b.letter))
    : draft.options;
  if (draft.error) return { line, error: draft.error };
  if (options.length === 0) {
    const error = 'This question has no options. The first must begin with "A.".';
    return { line, error: answers.length > 0 ? error : noOptionsMessage };
  }
  const error = validateLetters(options);
  if (error) return { line, error };

  // Under options that have labels, one label is never an option's text, as in "Vitamin: A".
  const labelStyle = options[0]?.style === '1.' ? 'position' : 'letter';
  const unticked = options.map((each) => ({ ...each, text: each.text.replace(tick, '') }));
  const [marked, ...others] = answers.map((answer) =>
    markOptions(answer, unticked, splitAnswer(answer).length === 1 ? labelStyle : undefined),
  );
  if (!marked) return { line, error: `${noAnswerMessage} Add a line such as "ANSWER: A".` };
  if (others.some((other) => JSON.stringify(other) !== JSON.stringify(marked)))
    return {
      line,
      error: `This question has different answers: ${answers.slice(0, 3).join(' and ')}.`,
    };
  if ('error' in marked) return { line, ...marked };
  if (draft.doubt) return { line, error: draft.doubt };
  const ticks = options.map(({ isStarred, text }) => Boolean(isStarred) || tick.test(text));
  // A star before every option is a bullet.
  const isTicked = ticks.includes(true) && ticks.includes(false);
  if (isTicked && marked.options.some(({ correct }, index) => correct !== ticks[index]))
    return { line, error: 'The option with a star or a tick is different from the answer.' };
  return { line, question, explanation, ...marked };
}
