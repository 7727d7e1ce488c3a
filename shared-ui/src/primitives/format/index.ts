export { formatDate, formatDay, formatTime, type TimeZone } from './dates';
export { exactLength } from './durations';
export { counted, truncate } from './words';
