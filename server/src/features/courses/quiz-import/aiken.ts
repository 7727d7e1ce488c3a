import {
  isTitle,
  splitAnswer,
  formatMissingOption,
  noAnswerMessage,
  noOptionsMessage,
  type Entry,
} from './entry';

const optionLine = /^\(?([a-z])\s?[.)]\s*(.*)$/i;
const answerLine = /^(?:correct\s)?(?:answers?|ans)\s*[:=]\s*(.*)$/i;

interface Draft {
  line: number;
  question: string;
  options: { letter: string; text: string }[];
}

const getOptionLetter = (line = '') => optionLine.exec(line)?.[1]?.toUpperCase();

/** Used to detect the file's format. */
export function estimateAikenQuestions(text: string): number {
  const lines = text.split('\n').map((line) => line.trim());
  const answers = lines.filter((line) => answerLine.test(line));
  return answers.length || lines.filter((line) => getOptionLetter(line) === 'B').length;
}

/** A question, lettered options, then "ANSWER: B". Blank lines are optional anywhere. */
export function* readAiken(text: string): Generator<Entry> {
  const lines = text
    .split('\n')
    .map((content, index) => ({ content: content.trim(), line: index + 1 }))
    .filter(({ content }) => content);
  let draft: Draft | undefined;
  let pastTitle = false;

  for (const [index, { content, line }] of lines.entries()) {
    const answer = answerLine.exec(content)?.[1];
    if (answer !== undefined) {
      yield draft
        ? toAnsweredEntry(draft, answer)
        : { line, error: 'This answer follows no question.' };
      draft = undefined;
      pastTitle = true;
      continue;
    }
    const afterBlankLine = lines[index - 1]?.line !== line - 1;
    // The line just above option A is a question, even if it begins "E. coli".
    const aboveOptions = getOptionLetter(lines[index + 1]?.content) === 'A';
    const lastOption = draft?.options.at(-1);
    const underQuestion = draft && !lastOption && !afterBlankLine;
    const letter = aboveOptions && !underQuestion ? undefined : getOptionLetter(content);

    if (draft && letter && (lastOption || letter === 'A')) {
      draft.options.push({ letter, text: optionLine.exec(content)?.[2] ?? '' });
    } else if (lastOption && !afterBlankLine && !aboveOptions) {
      lastOption.text += ` ${content}`;
    } else if (draft && underQuestion) {
      draft.question += ` ${content}`;
    } else {
      if (draft && (pastTitle || lastOption || !isTitle(draft.question)))
        yield toUnansweredEntry(draft);
      pastTitle ||= Boolean(lastOption);
      draft = { line, question: content, options: [] };
    }
  }
  if (draft) yield toUnansweredEntry(draft);
}

function toUnansweredEntry({ line, options }: Draft): Entry {
  const error =
    options.length > 0 ? `${noAnswerMessage} Add a line such as "ANSWER: A".` : noOptionsMessage;
  return { line, error };
}

function toAnsweredEntry({ line, question, options }: Draft, answer: string): Entry {
  const letters = options.map(({ letter }) => letter);
  const repeated = letters.find((letter, index) => letters.indexOf(letter) !== index);
  if (repeated) return { line, error: `Two options have the letter ${repeated}.` };
  if (options.length === 0)
    return { line, error: 'This question has no options. The first must begin with "A.".' };

  // "ANSWER: B. Dog" repeats the option's text.
  const quoted = options.find(
    ({ letter, text }) =>
      letter === getOptionLetter(answer) && text === optionLine.exec(answer)?.[2],
  );
  const answerLetters = quoted ? [quoted.letter] : splitAnswer(answer);
  if (answerLetters.length === 0) return { line, error: noAnswerMessage };
  if (answerLetters.some((answerLetter) => !/^[A-Z]$/.test(answerLetter)))
    return {
      line,
      error: 'The answer must be the letters of the correct options, such as "A, C".',
    };
  const missing = answerLetters.find((answerLetter) => !letters.includes(answerLetter));
  if (missing) return { line, error: formatMissingOption(missing) };
  return {
    line,
    question,
    options: options.map(({ letter, text }) => ({ text, correct: answerLetters.includes(letter) })),
  };
}
