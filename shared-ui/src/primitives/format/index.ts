export {
  formatDate,
  formatDateTime,
  formatDay,
  formatTime,
  formatZone,
  type TimeZone,
} from './dates';
export { formatDuration, formatLength } from './durations';
export { pluralize, truncate } from './text';
