import type { CourseRules } from '@vetportal/contract/course-rules';
import {
  countSeconds,
  maxPlaybackSpeed,
  mergeRanges,
  subtractRanges,
  toWholeSeconds,
  type PlayedRange,
} from '@vetportal/contract/played-ranges';
import { HOUR } from '../../../platform/clock';
import type { LessonOutline } from '../curriculum';

// How much of a recording must be played, and how much of a report is believed. Times are
// milliseconds since the epoch.

export const recordingTypes = ['Video', 'Audio'] as const;

export const isRecording = ({ type }: Pick<LessonOutline, 'type'>): boolean =>
  recordingTypes.some((each) => each === type);

/** The seconds of a lesson that complete it. 0 if playing is not asked for. */
export function getRequiredSeconds(
  lesson: Pick<LessonOutline, 'type' | 'seconds'>,
  { watch_share: share }: Pick<CourseRules, 'watch_share'>,
): number {
  if (!isRecording(lesson)) return 0;
  // A browser may find a file a little shorter than the server measured it.
  const tolerance = Math.min(2, Math.floor(lesson.seconds / 10));
  return Math.min(Math.ceil((lesson.seconds * share) / 100), lesson.seconds - tolerance);
}

/** A period in which a vet has one recording open. Only time within it pays for what is played. */
export interface Sitting {
  startedAt: number;
  lastContactAt: number;
}

/** How long a sitting outlasts the time that playing the whole recording would take. */
const sittingMarginMs = 12 * HOUR;

export const startSitting = (time: number): Sitting => ({ startedAt: time, lastContactAt: time });

/**
 * A player that is cut off can go on from its buffer, and then stay paused through a shift, so
 * silence counts for that long. After a longer one the vet was away, and a new sitting starts: now,
 * or at the last contact if the report is of time played with no connection.
 */
export function continueSitting(
  sitting: Sitting,
  lessonSeconds: number,
  now: number,
  wasOffline = false,
): Sitting {
  const restartAt = wasOffline ? sitting.lastContactAt : now;
  const wasAway = now - sitting.lastContactAt > lessonSeconds * 1000 + sittingMarginMs;
  return {
    startedAt: wasAway ? restartAt : sitting.startedAt,
    lastContactAt: Math.max(now, sitting.lastContactAt),
  };
}

interface WatchedTime {
  /** The credited whole seconds of one recording, merged. */
  played: PlayedRange[];
  /** The vet's time up to here has already paid for seconds, of this recording or of any other. */
  spentUntil: number;
}

/**
 * Adds the reported seconds that are new, earliest first, as far as the sitting's unspent time
 * pays for them at the highest speed. No moment pays twice, which bounds a vet's total.
 */
export function creditRanges(
  before: WatchedTime,
  report: { ranges: PlayedRange[]; lessonSeconds: number; sitting: Sitting; now: number },
): WatchedTime {
  const msPerSecond = 1000 / maxPlaybackSpeed;
  const unspentFrom = Math.max(before.spentUntil, report.sitting.startedAt);
  const added = takeSeconds(
    subtractRanges(toWholeSeconds(report.ranges, report.lessonSeconds), before.played),
    Math.floor((report.now - unspentFrom) / msPerSecond),
  );
  if (added.length === 0) return before;
  return {
    played: mergeRanges([...before.played, ...added]),
    spentUntil: unspentFrom + countSeconds(added) * msPerSecond,
  };
}

function takeSeconds(ranges: PlayedRange[], seconds: number): PlayedRange[] {
  const taken: PlayedRange[] = [];
  let left = seconds;
  for (const [from, to] of ranges) {
    if (left <= 0) break;
    taken.push([from, Math.min(to, from + left)]);
    left -= to - from;
  }
  return taken;
}
