import type { CourseRules } from '@vetportal/contract/course-rules';
import { dayjs } from '@vetportal/contract/dayjs';

export type AttemptRules = Pick<CourseRules, 'max_attempts' | 'retry_after_minutes'>;

/** One vet's attempts at one quiz, oldest first, and the grants that admins added. */
export interface AttemptHistory {
  attempts: { passed: boolean; submittedAt: Date; opensRound: boolean }[];
  /** For each grant, the index of the attempt that it allows. It may not have been made yet. */
  grantedIndexes: number[];
}

export interface Allowance {
  /** Null if nothing limits the attempts now. */
  left: number | null;
  /** When the wait ends, while none is left. */
  opensAt: Date | null;
  /** Whether the next attempt is the first of the round that a finished wait has earned. */
  opensRound: boolean;
}

/**
 * A vet gets rounds of `max_attempts`, with a wait between them, or one round if no wait is set. A
 * wait without a limit follows each failed attempt. A granted attempt belongs to no round, so it
 * neither uses one up nor prolongs a wait.
 */
export function getAllowance(
  { max_attempts: limit, retry_after_minutes: wait }: AttemptRules,
  { attempts, grantedIndexes }: AttemptHistory,
  now: Date,
): Allowance {
  const isGranted = grantedIndexes.includes(attempts.length);
  const extra = isGranted ? 1 : 0;
  const regular = attempts.filter((_, index) => !grantedIndexes.includes(index));
  const roundStart = regular.findLastIndex(({ opensRound }) => opensRound);
  const round = regular.slice(Math.max(0, roundStart));
  const last = round.at(-1);

  const isRoundOver = limit === null ? Boolean(wait) && !last?.passed : round.length >= limit;
  if (!last || !isRoundOver) {
    return { left: limit && limit - round.length + extra, opensAt: null, opensRound: false };
  }
  const opensAt = wait ? dayjs.utc(last.submittedAt).add(wait, 'minute').toDate() : null;
  if (opensAt && opensAt <= now) {
    return { left: limit && limit + extra, opensAt: null, opensRound: !isGranted };
  }
  return { left: extra, opensAt: isGranted ? null : opensAt, opensRound: false };
}
