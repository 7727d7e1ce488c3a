export { formatDate, formatTime } from './dates';
export { exactLength, wholeHours } from './durations';
export { counted, truncate } from './words';
