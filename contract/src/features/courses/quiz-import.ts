import { object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, listOf, numeric, text } from '../../http/fields';
import { MB } from '../../http/limits';

export const quizFileLimit = {
  maxBytes: 10 * MB,
  tooLarge: 'A quiz file can be at most 10 MB. Split it into smaller files.',
};

/** Of a text file, or of the questions in an Office file. One call must be able to save them. */
export const maxQuizTextBytes = MB;

const importedQuestion = object({
  question: text(),
  quiz_options: listOf(object({ answer_option: text(), correct_option: flag() })),
  explanation: string(),
});

/** A question read from a file, as `create_quiz` takes it. */
export type ImportedQuestion = InferType<typeof importedQuestion>;

const importProblem = object({
  line: numeric(),
  /** Where to look in an Office file, which shows no lines: a sheet and row, or the first words. */
  place: string(),
  message: text(),
});

/** Why the question that starts at `line` of the file was skipped. */
export type ImportProblem = InferType<typeof importProblem>;

export const importQuiz = defineCall({
  method: 'POST',
  path: '/api/curriculum/admin/import_quiz/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.edit',
  summary: 'Read the questions of an Excel, Word, CSV, Aiken or GIFT file, without saving them',
  attachments: { file: quizFileLimit },
  response: object({ questions: listOf(importedQuestion), problems: listOf(importProblem) }),
});
