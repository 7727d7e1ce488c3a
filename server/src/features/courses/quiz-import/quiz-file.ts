import { stripVTControlCharacters } from 'node:util';
import { maxQuestions, questionFields } from '@vetportal/contract/authoring-quiz';
import { MB } from '@vetportal/contract/limits';
import {
  maxQuizTextBytes,
  type ImportedQuestion,
  type ImportProblem,
} from '@vetportal/contract/quiz-import';
import { ValidationError as SchemaError } from 'yup';
import { TooLargeError, ValidationError } from '../../../platform/errors';
import { decodeText, isOfficeFile, lostObject, openOfficeFile } from '../../../platform/text-files';
import { cellBreak, type Entry } from './entry';
import { findMedium, formatLostMedia } from './media';
import { readDocumentQuiz, readWorkbookQuiz } from './office-quiz';
import { neededHeadings, readTextQuiz } from './text-quiz';

interface ParsedQuiz {
  questions: ImportedQuestion[];
  problems: ImportProblem[];
}

/** Returns the valid questions, and a problem with its line number for each invalid one. */
export function readQuizFile(file: Buffer): ParsedQuiz {
  const entries = readEntries(file);
  if (!entries) {
    throw new ValidationError(
      `No questions in Aiken, GIFT or CSV format were found. Options need letters, as in "A. Horse", and a table needs ${neededHeadings}.`,
    );
  }
  const { questions, problems }: ParsedQuiz = { questions: [], problems: [] };
  for (const entry of entries) {
    if (questions.length + problems.length === maxQuestions) {
      throw new TooLargeError(
        `A file can hold at most ${maxQuestions} questions. Split it into smaller files.`,
      );
    }
    const outcome = validateEntry(entry);
    if (typeof outcome !== 'string') questions.push(outcome);
    // Cutting a quotation short may have split an emoji.
    else
      problems.push({
        line: entry.line,
        place: entry.place,
        message: Buffer.from(outcome).toString(),
      });
  }
  if (questions.length + problems.length === 0)
    throw new ValidationError('The file has no questions.');
  requireSavableSize(Buffer.byteLength(questions.flatMap(listTexts).join('')));
  return { questions, problems };
}

function readEntries(file: Buffer): Iterable<Entry> | undefined {
  if (isOfficeFile(file)) {
    const main = openOfficeFile(file);
    return main.xml.name === 'workbook' ? readWorkbookQuiz(main) : readDocumentQuiz(main);
  }
  requireSavableSize(file.length);
  return readTextQuiz(stripVTControlCharacters(decodeText(file)));
}

function requireSavableSize(bytes: number): void {
  if (bytes <= maxQuizTextBytes) return;
  throw new TooLargeError(
    `A quiz file can hold at most ${maxQuizTextBytes / MB} MB of text. Split it into smaller files.`,
  );
}

function listTexts({ question, quiz_options, explanation = '' }: ImportedQuestion): string[] {
  return [question, explanation, ...quiz_options.map((option) => option.answer_option)];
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
    explanation: normaliseText(entry.explanation ?? '') || undefined,
  };
  if (listTexts(question).some((text) => text.includes(lostObject)))
    return formatLostMedia('a picture, an equation, a footnote or a text box');
  try {
    questionFields.validateSync(question);
  } catch (error) {
    if (!SchemaError.isError(error)) throw error;
    return `${error.message}.`;
  }
  const medium = findMedium(listTexts(question).join('\n'));
  if (medium) return formatLostMedia(medium);
  const texts = question.quiz_options.map((option) => option.answer_option);
  const repeated = texts.find((text, index) => texts.indexOf(text) !== index);
  return repeated ? `Two options have the same text: "${repeated.slice(0, 40)}".` : question;
}

/** Keeps line breaks, and at most one blank line in a row. */
function normaliseText(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(cellBreak, ' | ')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[^\P{Cc}\n]|[\p{Cs}\u200b]/gu, '')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
    .normalize();
}
