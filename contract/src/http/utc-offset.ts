// A file of its own, so that only the pages that need the timezone plugin load it.
import timezone from 'dayjs/plugin/timezone.js';
import { dayjs } from './dayjs';

dayjs.extend(timezone);

/** How many minutes the clocks of an IANA time zone are ahead of UTC at a moment. */
export function getUtcOffset(timeZone: string, at: Date): number {
  // Only the offset is taken from `tz()`. Its hours pass through the machine's own time zone, and
  // come out wrong where that skips an hour for daylight saving.
  return dayjs.utc(at).tz(timeZone).utcOffset();
}

/** The same for the moment at which the zone's clocks show `wallClock`, which is written as UTC. */
export function getWallClockOffset(timeZone: string, wallClock: Date): number {
  const nearly = dayjs.utc(wallClock).subtract(getUtcOffset(timeZone, wallClock), 'minute');
  return getUtcOffset(timeZone, nearly.toDate());
}
