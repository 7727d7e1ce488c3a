import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { declareAssignmentRemoval } from '../speakers';
import { repairOutdatedCaptions } from './authoring/repair-captions';
import { authoringRoutes } from './authoring/routes';
import { evaluationRoutes } from './evaluation-routes';
import { releaseLastCourseEvaluations } from './last-evaluations';
import { attemptGrantRoutes } from './learning/attempt-grants';
import { loadLearningData } from './learning/personal-data';
import { learningRoutes } from './learning/routes';
import { quizImportRoutes } from './quiz-import/routes';
import { indexCourse, indexCourseLessons, queueLessonIndexing } from './search/indexing';
import { chapters, courseAssignments, courses, lessons, questions } from './tables';
import { courseSql } from './tallies';
import { textLessonRoutes } from './text-lessons/routes';

export { hasEverPublishedCourse, loadCourseFigures, selectTopRatedCourses } from './figures';
export { releaseLastCourseEvaluations };
export { isCourseVisibleTo } from './learning/access';
export { loadQuizStandings, toAttemptsResponse } from './learning/attempt-history';
export { listCoursesInProgress, listPopularCourses } from './learning/cards';
export { listCourses } from './learning/catalog';
export { loadPublishedCourse } from './learning/published-course';
export { addRecordingCourse, recordingCourseSql } from './recording-course';
export { isOutOfAttempts } from './learning/out-of-attempts';
export { calculatePercentage } from './learning/percentage';
export { completions, enrolments, isUnfinished } from './learning/tables';
export { loadCourseDetails, loadCourseView } from './learning/course-view';
export { loadLessonText } from './text-lessons/content';
export { findLessonToResume } from './learning/resume';
export { createCourseSearch, createLessonSearch } from './search/sources';
export { isCourseInScope, loadCourseScope, lockCourseScope } from './scope';
export { chapters, courseAssignments, courses, lessons } from './tables';
export { courseTallies } from './tallies';

/** Courses: what admins author, and what vets learn from. */
export const coursesFeature: Feature = {
  start(api, platform) {
    authoringRoutes(api, platform);
    learningRoutes(api, platform);
    attemptGrantRoutes(api, platform);
    evaluationRoutes(api, platform);
    quizImportRoutes(api);
    textLessonRoutes(api, platform);
    platform.jobs.work(indexCourse, ({ courseId }) => indexCourseLessons(platform, courseId));
    platform.jobs.every(HOUR, 'index-lessons', () => queueLessonIndexing(platform.db, platform));
    platform.jobs.every(HOUR, 'repair-captions', () => repairOutdatedCaptions(platform));
    platform.jobs.every(HOUR, 'course-evaluations', () => releaseLastCourseEvaluations(platform));
  },
  resources: [
    { label: 'course', id: courses.id, idFields: ['course_id'] },
    { label: 'chapter', id: chapters.id, idFields: ['course_level1_id', 'chapter_id'] },
    { label: 'lesson', id: lessons.id, idFields: ['course_level2_id', 'lesson_id'] },
    { label: 'question', id: questions.id, idFields: ['quiz_id'] },
  ],
  personalData: loadLearningData,
  sqlDeclarations: [...courseSql, ...declareAssignmentRemoval(courseAssignments)],
};
