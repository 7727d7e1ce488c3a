export {
  formatDate,
  formatDateTime,
  formatDay,
  formatTime,
  formatWeekdayAndTime,
  formatZone,
  type TimeZone,
} from './dates';
export { formatDuration, formatLength } from './durations';
export { formatBytes, pluralize, truncate } from './text';
