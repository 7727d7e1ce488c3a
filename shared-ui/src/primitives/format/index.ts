export { formatDate, formatDay, formatTime, type TimeZone } from './dates';
export { formatDuration } from './durations';
export { pluralize, truncate } from './text';
