export {
  formatDate,
  formatDateTime,
  formatDay,
  formatTime,
  formatWeekdayAndTime,
  formatZone,
  type TimeZone,
} from './dates';
export { formatDuration, formatLength } from '@vetportal/contract/durations';
export { formatBytes, pluralize, truncate } from './text';
