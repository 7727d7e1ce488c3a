import { dayjs } from '@vetportal/contract/dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';

dayjs.extend(customParseFormat);

const SECONDS_PER_DAY = 86_400;

/** One row of a report, in seconds. It has a duration (`length`), a `span`, or both. */
export interface Session {
  length?: number;
  /** The join and leave times, in seconds since midnight. */
  span?: readonly [number, number];
}

/**
 * How long one person was present. Summing durations counts two devices twice, and merging spans
 * includes any gap in a row that runs from first join to last leave. So this takes the smaller.
 */
export function getSecondsPresent(sessions: readonly Session[]): number {
  const spans = sessions.flatMap(({ span }) => (span ? [span] : []));
  const secondsWithoutSpan = sum(sessions.map(({ span, length = 0 }) => (span ? 0 : length)));
  const summedSeconds = sum(
    sessions.map(({ span, length }) => length ?? getUnionSeconds(span ? [span] : [])),
  );
  return Math.min(summedSeconds, getUnionSeconds(spans) + secondsWithoutSpan);
}

// Times of day wrap at midnight, so ambiguous dates such as 03/04 never need to be parsed.
function getUnionSeconds(spans: readonly (readonly [number, number])[]): number {
  const intervals = spans.flatMap(([from, to]) =>
    to < from
      ? [
          { from, to: SECONDS_PER_DAY },
          { from: 0, to },
        ]
      : [{ from, to }],
  );
  let total = 0;
  let coveredUntil = 0;
  for (const { from, to } of intervals.sort((a, b) => a.from - b.from)) {
    total += Math.max(0, to - Math.max(from, coveredUntil));
    coveredUntil = Math.max(coveredUntil, to);
  }
  return total;
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const parseDecimal = (text: string) => Number(text.replace(',', '.'));

/** Seconds since midnight in "3/14/26, 7:00:00 PM", "14.03.2026 19.00" or Excel's 46095.79. */
export function parseTimeOfDay(text: string): number | undefined {
  if (/^(\d{5}|0)[.,]\d+$|^\d{5}$/.test(text)) {
    return Math.round((parseDecimal(text) % 1) * SECONDS_PER_DAY) % SECONDS_PER_DAY;
  }
  const match =
    /(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d))?/.exec(text) ??
    /(?:^|\s)(\d{1,2})\.(\d\d)(?:\.(\d\d))?(?=\s*(?:[ap]\.?\s?m\.?)?$)/i.exec(text);
  if (!match) return undefined;
  const [, hours = '', minutes, seconds = '00'] = match;
  const clock = `${Number(hours)}:${minutes}:${seconds}`;
  if (!dayjs.utc(clock, 'H:mm:ss', true).isValid()) return undefined;
  // Parse again in non-strict mode, because strict mode rejects "19:00 PM" and "0:30 AM".
  const meridiem = /(?<![a-z])([ap])\.?\s?m(?![a-z])/i.exec(text)?.[1]?.toLowerCase();
  const time = meridiem
    ? dayjs.utc(`${clock} ${meridiem}m`, 'H:mm:ss a')
    : dayjs.utc(clock, 'H:mm:ss');
  return time.diff(time.startOf('day'), 'second');
}

const unitSeconds: Partial<Record<string, number>> = { h: 3600, m: 60, s: 1 };
const durationPartPattern =
  /(\d+(?:[.,]\d+)?)\s*(h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)\.?/gi;

/** Seconds in "1 hr 30 min", "50m 12s" or "1:30:00". A bare number is in `secondsPerUnit`. */
export function parseDuration(text: string, secondsPerUnit: number): number | undefined {
  if (/^\d+([.,]\d+)?$/.test(text)) return parseDecimal(text) * secondsPerUnit;
  const clock = /^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?$/.exec(text);
  if (clock) return Number(clock[1]) * 3600 + Number(clock[2]) * 60 + Number(clock[3] ?? 0);
  if (!/^[\s,]*$/.test(text.replace(durationPartPattern, ''))) return undefined;
  const parts = [...text.matchAll(durationPartPattern)].map(
    ([, amount = '', name = '']) =>
      parseDecimal(amount) * (unitSeconds[name.charAt(0).toLowerCase()] ?? 0),
  );
  return parts.length > 0 ? sum(parts) : undefined;
}
