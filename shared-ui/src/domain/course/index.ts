export { ChapterList, lockedMessage, type ListedChapter } from './ChapterList';
export { courseListFilters } from './filters';
export { wholeHours } from './hours';
export { lessonIcons } from './LessonRow';
export { AnsweredCounter, isAnswered, QuizQuestions } from './QuizQuestions';
export type { ChosenOptions, QuestionChanges } from './QuizQuestions';
