import { dayjs } from '@vetportal/contract/dayjs';

/** The only source of the time, so that tests and the demo can move it. */
export interface Clock {
  now(): Date;
  /** Moves the clock to `time`, from which it keeps running. Null returns to the real time. */
  set(time: Date | null): void;
}

// Lengths of timers and periods, in milliseconds. Dates are worked out with dayjs.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function createClock(): Clock {
  let offset = 0;
  return {
    now: () => dayjs.utc().add(offset, 'millisecond').toDate(),
    set(time) {
      offset = time ? dayjs.utc(time).diff() : 0;
    },
  };
}
