import { maxQuestions, questionFields } from '@vetportal/contract/authoring-quiz';
import type { ImportedQuestion, ImportProblem } from '@vetportal/contract/quiz-import';
import { ValidationError as SchemaError } from 'yup';
import { TooLargeError, ValidationError } from '../../../platform/errors';
import { estimateAikenQuestions, readAiken } from './aiken';
import type { Entry } from './entry';
import { estimateGiftQuestions, readGift } from './gift';
import { hasHeadings, readSpreadsheet } from './spreadsheet';

interface ParsedQuiz {
  questions: ImportedQuestion[];
  problems: ImportProblem[];
}

/** Returns the valid questions, and a problem with its line number for each invalid one. */
export function readQuizFile(text: string): ParsedQuiz {
  const { questions, problems }: ParsedQuiz = { questions: [], problems: [] };
  // Text copied from a chat or a web page often comes inside a Markdown fence.
  for (const entry of readEntries(text.replace(/^```\w*$/gm, ''))) {
    if (questions.length + problems.length === maxQuestions) {
      throw new TooLargeError(
        `A file can hold at most ${maxQuestions} questions. Split it into smaller files.`,
      );
    }
    const outcome = validateEntry(entry);
    if (typeof outcome === 'string') problems.push({ line: entry.line, message: outcome });
    else questions.push(outcome);
  }
  if (questions.length + problems.length === 0)
    throw new ValidationError('The file has no questions.');
  return { questions, problems };
}

/** The format comes from the content, because all three are often saved as .txt. */
function readEntries(text: string): Iterable<Entry> {
  if (hasHeadings(text)) return readSpreadsheet(text);
  const [aiken, gift] = [estimateAikenQuestions(text), estimateGiftQuestions(text)];
  if (aiken + gift > 0) return gift > aiken ? readGift(text) : readAiken(text);
  throw new ValidationError(
    'No questions in Aiken, GIFT or CSV format were found. A CSV file needs the headings Question, Option A, Option B and Correct.',
  );
}

/** Validates with the schema of the call that will save it. Returns the question or a message. */
function validateEntry(entry: Entry): ImportedQuestion | string {
  if ('error' in entry) return entry.error;
  const question = {
    question: normaliseText(entry.question),
    quiz_options: entry.options.map(({ text, correct }) => ({
      answer_option: normaliseText(text),
      correct_option: correct,
    })),
  };
  try {
    questionFields.validateSync(question);
    return question;
  } catch (error) {
    if (!SchemaError.isError(error)) throw error;
    return `${error.message}.`;
  }
}

function normaliseText(text: string): string {
  return text.replaceAll('\u200b', '').replace(/\s+/g, ' ').trim().normalize();
}
