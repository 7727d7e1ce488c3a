import type { DemoPeople } from './people';

/** Passed to each seeding step. All content is created through the API, as an admin would do. */
export interface DemoContext extends DemoPeople {
  /** The real time when seeding began. Every date is relative to it. */
  today: Date;
  /** Sets the portal's clock, so that the following calls are dated `time`. */
  setClock(time: Date): void;
  setClockDaysAgo(days: number): void;
  advanceClock(seconds: number): void;
}
