import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, id, messageResponse, numeric, text } from '../../http/fields';
import { pluralize } from '../../http/pluralize';
import { revision } from '../../http/revisions';
import type { CourseRules } from './rules';

/** The `code` of the 403 for a submission by a vet who has no attempt left, for now or for good. */
export const attemptsUsedCode = 'attempts_used';

/** The `code` of the 409 for answers to an attempt that has been graded already. */
export const attemptSubmittedCode = 'attempt_submitted';

export const attemptsLeftFields = {
  /** The attempts made so far. */
  attempts: numeric(),
  /** Null if nothing limits them now. */
  attempts_left: numeric().nullable(),
  /** When the wait ends, while none is left. Null if only an admin can give another. */
  next_attempt_at: text().nullable(),
};

export const attemptsResponse = object({
  ...attemptsLeftFields,
  /** Whether the vet has not passed, and has no attempt left. */
  can_grant: flag(),
  /** Rises with each attempt and each grant. */
  revision: numeric(),
});

/** One vet's attempts at one quiz, as an admin sees them. */
export type Attempts = InferType<typeof attemptsResponse>;

export const grantAttempt = defineCall({
  method: 'POST',
  path: '/api/courses/admin/grant_attempt/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Give one more attempt at a quiz to a vet who has none left, and tell them by e-mail',
  body: object({ user_id: id(), course_level2_id: id(), revision: revision() }),
  response: messageResponse,
});

export const limitsAttempts = (rules: CourseRules): boolean =>
  Boolean(rules.max_attempts ?? rules.retry_after_minutes);

function formatWait(minutes: number): string {
  const parts = [
    [Math.floor(minutes / 1440), 'day'],
    [Math.floor(minutes / 60) % 24, 'hour'],
    [minutes % 60, 'minute'],
  ] as const;
  return parts.flatMap(([count, unit]) => (count > 0 ? pluralize(count, unit) : [])).join(' ');
}

/** A sentence that tells a vet how often they may attempt a quiz. */
export function describeAttemptRule({
  max_attempts: limit,
  retry_after_minutes: wait,
}: Pick<CourseRules, 'max_attempts' | 'retry_after_minutes'>): string {
  if (limit === null) {
    return wait
      ? `After a failed attempt, you wait ${formatWait(wait)} for the next.`
      : 'You can try as often as you like.';
  }
  const more = wait ? `, then ${limit} more after a wait of ${formatWait(wait)}` : '';
  return `Each quiz allows ${pluralize(limit, 'attempt')}${more}.`;
}
