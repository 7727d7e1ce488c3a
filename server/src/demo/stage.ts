import type { DemoPeople } from './people';

/** What each step of the demo works with. All content goes in through the API, as an admin's does. */
export interface Stage extends DemoPeople {
  /** The real time when loading began, from which every date is counted. */
  today: Date;
  /** Moves the portal's clock, so that what follows happened then. */
  at(time: Date): void;
  daysAgo(days: number): void;
}
