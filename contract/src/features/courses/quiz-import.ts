import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, listOf, numeric, text } from '../../http/fields';
import { MB } from '../../http/limits';

export const quizFileLimit = {
  maxBytes: MB,
  tooLarge: 'A quiz file can be at most 1 MB. Split it into smaller files.',
};

const importedQuestion = object({
  question: text(),
  quiz_options: listOf(object({ answer_option: text(), correct_option: flag() })),
});

/** A question read from a file, as `create_quiz` takes it. */
export type ImportedQuestion = InferType<typeof importedQuestion>;

const importProblem = object({ line: numeric(), message: text() });

/** Why the question that starts at `line` of the file was skipped. */
export type ImportProblem = InferType<typeof importProblem>;

export const importQuiz = defineCall({
  method: 'POST',
  path: '/api/curriculum/admin/import_quiz/',
  kind: 'query',
  audience: 'admin',
  summary: 'Read the questions of an Aiken, GIFT or CSV file, without saving them',
  attachments: { file: quizFileLimit },
  response: object({ questions: listOf(importedQuestion), problems: listOf(importProblem) }),
});
