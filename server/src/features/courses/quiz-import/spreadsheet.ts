import { readRows, type Row } from '../../../platform/text-files';
import { marksIn, missingOption, noAnswer, type Entry } from './entry';

interface Columns {
  question: number;
  correct: number;
  options: { letter: string; column: number }[];
  count: number;
}

const letterAt = (position: number) => String.fromCharCode(64 + position);

/** Finds the columns by heading, in any order. Null if `cells` is not the row of headings. */
function columnsOf(cells: string[]): Columns | null {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  const question = headings.findIndex((each) => /^questions?(text)?$/.test(each));
  const correct = headings.findIndex((each) =>
    /^((correct|right)(answer|option|choice)?s?|answers?(key)?|key)$/.test(each),
  );
  const options = headings.flatMap((heading, column) => {
    const label = /^(?:option|choice|answer)?([a-z]|[1-9]\d?)$/.exec(heading)?.[1];
    if (!label || column === correct) return [];
    return { letter: Number(label) ? letterAt(Number(label)) : label.toUpperCase(), column };
  });
  if (question < 0 || correct < 0 || options.length < 2) return null;
  options.sort((a, b) => a.letter.localeCompare(b.letter));
  return { question, correct, options, count: cells.length };
}

export function hasHeadings(text: string): boolean {
  return text.split('\n', 50).some((line) => columnsOf(line.split(/[,;\t|]/)));
}

/** One question per row. Rows above the headings are skipped as a title. */
export function* readSpreadsheet(text: string): Generator<Entry> {
  let columns: Columns | null = null;
  for (const row of readRows(text, (cells) => columnsOf(cells) !== null)) {
    const headings = columnsOf(row.cells);
    if (headings) columns = headings;
    else if (columns && !isBlank(row, columns)) yield entryOf(row, columns);
  }
}

/** A row with only a serial number or a remark counts as blank. */
function isBlank({ cells }: Row, { question, correct, options }: Columns): boolean {
  return ![question, correct, ...options.map(({ column }) => column)].some((at) => cells[at]);
}

function entryOf({ line, cells }: Row, columns: Columns): Entry {
  if (cells.slice(columns.count).some(Boolean)) {
    const error = 'This row has more cells than headings. Put text that has a comma in quotes.';
    return { line, error };
  }
  const options = columns.options
    .map(({ letter, column }) => ({ letter, text: cells[column] ?? '' }))
    .filter(({ text }) => text);
  const answer = cells[columns.correct] ?? '';
  const marks = lettersFor(answer, options);
  if (!marks) {
    const error = `The answer "${answer.slice(0, 40)}" is unclear. Write the letters of the correct options, such as "A, C".`;
    return { line, error };
  }
  if (marks.length === 0) return { line, error: noAnswer };
  const missing = marks.find((mark) => !options.some(({ letter }) => letter === mark));
  if (missing) return { line, error: missingOption(missing) };
  return {
    line,
    question: cells[columns.question] ?? '',
    options: options.map(({ letter, text }) => ({ text, correct: marks.includes(letter) })),
  };
}

/** Accepts letters, positions or an option's text. Null if it is none of these, or ambiguous. */
function lettersFor(answer: string, options: { letter: string; text: string }[]): string[] | null {
  const marks = marksIn(answer);
  const byText = options
    .filter(({ text }) => text.toLowerCase() === answer.toLowerCase())
    .map(({ letter }) => letter);
  const allThere = (letters: string[]) =>
    letters.every((mark) => options.some(({ letter }) => letter === mark));

  if (marks.every((mark) => /^[A-Z]$/.test(mark)))
    return byText.length === 1 && !allThere(marks) ? byText : marks;
  const byPosition = marks.every((mark) => /^[1-9]$/.test(mark))
    ? marks.map((mark) => letterAt(Number(mark)))
    : null;
  if (byText.length !== 1) return byPosition;
  return byPosition && allThere(byPosition) && byPosition.join() !== byText.join() ? null : byText;
}
