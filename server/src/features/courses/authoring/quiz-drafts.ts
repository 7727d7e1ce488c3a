import {
  maxOptions,
  maxQuestions,
  minOptions,
  quizRules,
  type QuestionEntry,
} from '@vetportal/contract/authoring-quiz';
import { ValidationError } from '../../../platform/errors';
import type { Parts } from './replacement';

interface Draft {
  /** Set only if the row is already saved. */
  id?: number;
  text: string;
  image: string | null;
}

export type OptionDraft = Draft & { correct: boolean };
export type QuestionDraft = Draft & { options: OptionDraft[] };

type OptionEntry = QuestionEntry['quiz_options'][number];

function pictureOf(entry: OptionEntry | QuestionEntry, parts: Parts, saved?: Draft): string | null {
  if (!entry.image) return entry.is_image_deleted ? null : (saved?.image ?? null);
  const file = parts.get(entry.image);
  if (!file) throw new ValidationError(`No picture was sent as "${entry.image}".`);
  return file.key;
}

/** Matches each saved row by id at most once, so a repeated or unknown id creates a new row. */
function claiming<Row extends Draft>(saved: Row[]): (id?: number | null) => Row | undefined {
  const unclaimed = new Map(saved.map((row) => [row.id, row]));
  return (id) => {
    const row = unclaimed.get(id ?? undefined);
    unclaimed.delete(row?.id);
    return row;
  };
}

export function draftOption(entry: OptionEntry, parts: Parts, saved?: OptionDraft): OptionDraft {
  return {
    id: saved?.id,
    text: entry.answer_option,
    correct: entry.correct_option,
    image: pictureOf(entry, parts, saved),
  };
}

export function draftQuestion(
  entry: QuestionEntry,
  parts: Parts,
  saved?: QuestionDraft,
): QuestionDraft {
  const claim = claiming(saved?.options ?? []);
  return {
    id: saved?.id,
    text: entry.question,
    image: pictureOf(entry, parts, saved),
    options: entry.quiz_options.map((option) =>
      draftOption(option, parts, claim(option.quiz_details_id)),
    ),
  };
}

export function draftQuestions(
  entries: QuestionEntry[],
  parts: Parts,
  saved: QuestionDraft[] = [],
): QuestionDraft[] {
  const claim = claiming(saved);
  return entries.map((entry) => draftQuestion(entry, parts, claim(entry.quiz_id)));
}

/** Returns the message of the first rule that these questions break, if any. */
export function ruleBrokenBy(questions: QuestionDraft[]): string | undefined {
  if (questions.length === 0) return quizRules.fewQuestions;
  if (questions.length > maxQuestions) return quizRules.manyQuestions;
  for (const { options } of questions) {
    if (options.length < minOptions) return quizRules.fewOptions;
    if (options.length > maxOptions) return quizRules.manyOptions;
    if (!options.some((option) => option.correct)) return quizRules.keepCorrect;
  }
  return undefined;
}
