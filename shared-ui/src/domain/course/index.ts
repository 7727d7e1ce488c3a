export { ChapterList, lockedMessage, type ListedChapter } from './ChapterList';
export { getCourseListFilters } from './filters';

export { describeLesson } from './lesson-description';
export { lessonIcons } from './LessonRow';
export { AnsweredCounter, isAnswered, QuizQuestions } from './QuizQuestions';
export type { ChosenOptions, QuestionChanges } from './QuizQuestions';
