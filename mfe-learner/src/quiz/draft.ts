import type { Question } from '@vetportal/contract/learning';
import type { ChosenOptions, QuestionChanges } from '@vetportal/shared-ui/course';
import { withoutSignature } from '@vetportal/shared-ui/signed-url';

/** A question or an option as the vet saw it. An edit can keep its id and change its meaning. */
interface Snapshot {
  id: number;
  /** Its text and its picture. */
  content: string;
}

type QuestionSnapshot = Snapshot & { single: boolean; options: Snapshot[] };

/** An attempt that has not been graded yet. */
export interface Draft {
  revision: number;
  /** Which attempt it is, if the course limits them. */
  attempt?: number;
  questions: QuestionSnapshot[];
  chosen: ChosenOptions;
  /** Set once the quiz has been edited during the attempt. */
  edits?: { changes: QuestionChanges; removed: number };
}

const toContent = (text: string, image: string | null) =>
  JSON.stringify([text, withoutSignature(image ?? '')]);

export function startDraft(questions: Question[]): Draft {
  return {
    revision: questions[0]?.revision ?? 0,
    attempt: questions[0]?.attempt,
    questions: questions.map((question) => ({
      id: question.quiz_id,
      content: toContent(question.question, question.sas_ques_image_path),
      single: question.single_select,
      options: question.quiz_options.map((option) => ({
        id: option.quiz_details_id,
        content: toContent(option.answer_option, option.sas_ans_image_path),
      })),
    })),
    chosen: {},
  };
}

/** The candidate with the same content as `snapshot`. If several match, the id must match too. */
function findByContent<T extends Snapshot>(snapshot: Snapshot, candidates: T[]): T | undefined {
  const matches = candidates.filter(({ content }) => content === snapshot.content);
  return matches.length === 1 ? matches[0] : matches.find(({ id }) => id === snapshot.id);
}

function carryOverSelection(
  selectedIds: number[],
  before: QuestionSnapshot,
  after: QuestionSnapshot,
): number[] {
  const keptIds = after.options
    .filter((option) => {
      const old = findByContent(option, before.options);
      return old && selectedIds.includes(old.id) && findByContent(old, after.options) === option;
    })
    .map(({ id }) => id);
  // If the question became single-select, only the vet can say which of several answers to keep.
  return after.single && keptIds.length > 1 ? [] : keptIds;
}

const serializeOptions = ({ single, options }: QuestionSnapshot) =>
  JSON.stringify([single, options.map(({ content }) => content)]);

/** Differs after an edit of the quiz, and for a new draw, as after an attempt on another device. */
export function getDraftVersion({ revision, questions }: Draft): string {
  return [revision, ...questions.map(({ id }) => id).sort()].join();
}

/** Whether a later attempt has begun, so that this one must have been graded. */
export function isSubmitted({ attempt }: Draft, questions: Question[]): boolean {
  return attempt !== undefined && attempt < (questions[0]?.attempt ?? 0);
}

/** Updates a draft whose questions have changed. Selections are matched by content, not by id. */
export function updateDraft(draft: Draft, questions: Question[]): Draft {
  const next = startDraft(questions);
  if (getDraftVersion(next) === getDraftVersion(draft)) return draft;

  const changes: QuestionChanges = {};
  const remaining = new Set<QuestionSnapshot>();
  for (const question of next.questions) {
    const match = findByContent(question, draft.questions);
    if (match && findByContent(match, next.questions) === question) {
      remaining.add(match);
      next.chosen[question.id] = carryOverSelection(draft.chosen[match.id] ?? [], match, question);
      const isChanged = serializeOptions(match) !== serializeOptions(question);
      changes[question.id] = isChanged ? 'changed' : draft.edits?.changes[match.id];
    } else {
      const reworded = draft.questions.find(({ id }) => id === question.id);
      if (reworded) remaining.add(reworded);
      changes[question.id] = reworded ? 'changed' : 'new';
    }
  }
  const removed = (draft.edits?.removed ?? 0) + draft.questions.length - remaining.size;
  return { ...next, edits: { changes, removed } };
}
