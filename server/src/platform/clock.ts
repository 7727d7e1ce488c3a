/** The only source of the time, so that tests and the demo can move it. */
export interface Clock {
  now(): Date;
  /** Runs on from `time`; null returns to the real time. */
  set(time: Date | null): void;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function createClock(): Clock {
  let offset = 0;
  return {
    now: () => new Date(Date.now() + offset),
    set(time) {
      offset = time ? time.getTime() - Date.now() : 0;
    },
  };
}

export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}
