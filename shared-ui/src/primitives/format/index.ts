export { formatDate, formatDay, formatTime, type TimeZone } from './dates';
export { exactLength, wholeHours } from './durations';
export { counted, truncate } from './words';
