import type { Question } from '@vetportal/contract/learning';
import type { ChosenOptions, QuestionChanges } from '@vetportal/shared-ui/course';
import { withoutSignature } from '@vetportal/shared-ui/signed-url';

/** A question or an option as the vet saw it. An edit can keep its id and change its meaning. */
interface Seen {
  id: number;
  /** Its text and its picture. */
  content: string;
}

type SeenQuestion = Seen & { single: boolean; options: Seen[] };

/** An attempt that has not been graded yet. */
export interface Draft {
  revision: number;
  questions: SeenQuestion[];
  chosen: ChosenOptions;
  /** Set once the quiz has been edited during the attempt. */
  edits?: { changes: QuestionChanges; removed: number };
}

const toContent = (text: string, image: string | null) =>
  JSON.stringify([text, withoutSignature(image ?? '')]);

export function startDraft(questions: Question[]): Draft {
  return {
    revision: questions[0]?.revision ?? 0,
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
function findSame<T extends Seen>(seen: Seen, among: T[]): T | undefined {
  const alike = among.filter(({ content }) => content === seen.content);
  return alike.length === 1 ? alike[0] : alike.find(({ id }) => id === seen.id);
}

function carryTicks(ticks: number[], before: SeenQuestion, after: SeenQuestion): number[] {
  const kept = after.options
    .filter((option) => {
      const old = findSame(option, before.options);
      return old && ticks.includes(old.id) && findSame(old, after.options) === option;
    })
    .map(({ id }) => id);
  // If the question became single-select, only the vet can say which of several answers to keep.
  return after.single && kept.length > 1 ? [] : kept;
}

const describeOptions = ({ single, options }: SeenQuestion) =>
  JSON.stringify([single, options.map(({ content }) => content)]);

/** Updates a draft after the quiz was edited. Selections are matched by content, not by id. */
export function updateDraft(draft: Draft, questions: Question[]): Draft {
  const next = startDraft(questions);
  if (next.revision === draft.revision) return draft;

  const changes: QuestionChanges = {};
  const remaining = new Set<SeenQuestion>();
  for (const question of next.questions) {
    const same = findSame(question, draft.questions);
    if (same && findSame(same, next.questions) === question) {
      remaining.add(same);
      next.chosen[question.id] = carryTicks(draft.chosen[same.id] ?? [], same, question);
      const isChanged = describeOptions(same) !== describeOptions(question);
      changes[question.id] = isChanged ? 'changed' : draft.edits?.changes[same.id];
    } else {
      const reworded = draft.questions.find(({ id }) => id === question.id);
      if (reworded) remaining.add(reworded);
      changes[question.id] = reworded ? 'changed' : 'new';
    }
  }
  const removed = (draft.edits?.removed ?? 0) + draft.questions.length - remaining.size;
  return { ...next, edits: { changes, removed } };
}
