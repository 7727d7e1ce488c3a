// A file of its own, so that only the pages that need the timezone plugin load it.
import timezone from 'dayjs/plugin/timezone.js';
import { timeZones, type Country } from '../host/countries';
import { dayjs } from './dayjs';

dayjs.extend(timezone);

/** How many minutes a country's clocks are ahead of UTC at a moment. */
export function getUtcOffset(country: Country, at: Date): number {
  return dayjs(at).tz(timeZones[country]).utcOffset();
}
