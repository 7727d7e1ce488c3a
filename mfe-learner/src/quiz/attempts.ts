import type { ResponseOf } from '@vetportal/contract/call';
import type { CourseRules } from '@vetportal/contract/course-rules';
import { dayjs } from '@vetportal/contract/dayjs';
import type { viewGrades } from '@vetportal/contract/learning';
import { describeAttemptRule, limitsAttempts } from '@vetportal/contract/quiz-attempts';
import { formatDate, formatTime, pluralize } from '@vetportal/shared-ui/format';

/** A vet's best attempt at a quiz, and the attempts that they have left. */
export type Grade = ResponseOf<typeof viewGrades>['attempted'][number];

export function describeQuizRules(rules: CourseRules): string {
  const attempts = limitsAttempts(rules)
    ? `There is no time limit. ${describeAttemptRule(rules)} Your best attempt counts.`
    : 'There is no time limit, and you can try as often as you like: your best attempt counts.';
  return `Score ${rules.pass_mark}% or above to pass. ${attempts}`;
}

function formatOpeningTime(opensAt: string): string {
  // Rounded up, so that the attempt is open at the time shown.
  const time = dayjs.utc(opensAt).add(59_999, 'millisecond').toDate();
  return `${formatDate(time)} at ${formatTime(time)} your time (${formatTime(time, 'UTC')} UTC)`;
}

/** Undefined if nothing limits the vet now. One who has passed is never told that they are out. */
export function describeAttemptsLeft(grade: Grade | undefined): string | undefined {
  if (!grade) return undefined;
  const { attempts_left: left, next_attempt_at: opensAt, status } = grade;
  if (left) return `${pluralize(left, 'attempt')} left.`;
  if (left !== 0 || status === 'pass') return undefined;
  return opensAt
    ? `Your next attempt opens on ${formatOpeningTime(opensAt)}.`
    : 'You have used all your attempts. An admin can give you another: ask with a query about this course.';
}
