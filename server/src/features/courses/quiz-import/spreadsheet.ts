import { readRows, type Row } from '../../../platform/text-files';
import { splitAnswer, formatMissingOption, noAnswerMessage, type Entry } from './entry';

interface Columns {
  question: number;
  correct: number;
  options: { letter: string; column: number }[];
  count: number;
}

const positionToLetter = (position: number) => String.fromCharCode(64 + position);

/** Finds the columns by heading, in any order. Null if `cells` is not the row of headings. */
function findColumns(cells: string[]): Columns | null {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  const question = headings.findIndex((each) => /^questions?(text)?$/.test(each));
  const correct = headings.findIndex((each) =>
    /^((correct|right)(answer|option|choice)?s?|answers?(key)?|key)$/.test(each),
  );
  const options = headings.flatMap((heading, column) => {
    const label = /^(?:option|choice|answer)?([a-z]|[1-9]\d?)$/.exec(heading)?.[1];
    if (!label || column === correct) return [];
    return {
      letter: Number(label) ? positionToLetter(Number(label)) : label.toUpperCase(),
      column,
    };
  });
  if (question < 0 || correct < 0 || options.length < 2) return null;
  options.sort((a, b) => a.letter.localeCompare(b.letter));
  return { question, correct, options, count: cells.length };
}

export function hasHeadings(text: string): boolean {
  return text.split('\n', 50).some((line) => findColumns(line.split(/[,;\t|]/)));
}

/** One question per row. Rows above the headings are skipped as a title. */
export function* readSpreadsheet(text: string): Generator<Entry> {
  let columns: Columns | null = null;
  for (const row of readRows(text, (cells) => findColumns(cells) !== null)) {
    const headings = findColumns(row.cells);
    if (headings) columns = headings;
    else if (columns && !isBlank(row, columns)) yield parseRow(row, columns);
  }
}

/** A row with only a serial number or a remark counts as blank. */
function isBlank({ cells }: Row, { question, correct, options }: Columns): boolean {
  return ![question, correct, ...options.map(({ column }) => column)].some((index) => cells[index]);
}

function parseRow({ line, cells }: Row, columns: Columns): Entry {
  if (cells.slice(columns.count).some(Boolean)) {
    const error = 'This row has more cells than headings. Put text that has a comma in quotes.';
    return { line, error };
  }
  const options = columns.options
    .map(({ letter, column }) => ({ letter, text: cells[column] ?? '' }))
    .filter(({ text }) => text);
  const answer = cells[columns.correct] ?? '';
  const answerLetters = resolveAnswerLetters(answer, options);
  if (!answerLetters) {
    const error = `The answer "${answer.slice(0, 40)}" is unclear. Write the letters of the correct options, such as "A, C".`;
    return { line, error };
  }
  if (answerLetters.length === 0) return { line, error: noAnswerMessage };
  const missing = answerLetters.find((token) => !options.some(({ letter }) => letter === token));
  if (missing) return { line, error: formatMissingOption(missing) };
  return {
    line,
    question: cells[columns.question] ?? '',
    options: options.map(({ letter, text }) => ({ text, correct: answerLetters.includes(letter) })),
  };
}

/** Accepts letters, positions or an option's text. Null if it is none of these, or ambiguous. */
function resolveAnswerLetters(
  answer: string,
  options: { letter: string; text: string }[],
): string[] | null {
  const tokens = splitAnswer(answer);
  const byText = options
    .filter(({ text }) => text.toLowerCase() === answer.toLowerCase())
    .map(({ letter }) => letter);
  const allExist = (letters: string[]) =>
    letters.every((token) => options.some(({ letter }) => letter === token));

  if (tokens.every((token) => /^[A-Z]$/.test(token)))
    return byText.length === 1 && !allExist(tokens) ? byText : tokens;
  const byPosition = tokens.every((token) => /^[1-9]$/.test(token))
    ? tokens.map((token) => positionToLetter(Number(token)))
    : null;
  if (byText.length !== 1) return byPosition;
  return byPosition && allExist(byPosition) && byPosition.join() !== byText.join() ? null : byText;
}
