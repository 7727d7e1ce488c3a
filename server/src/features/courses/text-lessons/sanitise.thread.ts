export { sanitiseLessonHtml } from './sanitise';
