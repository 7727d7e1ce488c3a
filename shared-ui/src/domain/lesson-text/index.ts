export { lessonTextClass, LessonTextView, toShownHtml } from './LessonTextView';
