export { upcomingWebinars } from './summary';
export { webinarAttendance, webinarEnrolments, webinars } from './tables';
