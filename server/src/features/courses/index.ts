import type { Feature } from '../../platform/feature';
import { authoringRoutes } from './authoring/routes';
import { learningData } from './learning/personal-data';
import { learningRoutes } from './learning/routes';
import { quizImportRoutes } from './quiz-import/routes';
import { chapters, courses, lessons, questions } from './tables';
import { courseSql } from './tallies';

export { hasEverPublishedCourse, loadCourseFigures, selectTopRatedCourses } from './figures';
export { isCourseVisibleTo } from './learning/access';
export { coursesInProgress, popularCourses } from './learning/cards';
export { courses } from './tables';
export { courseTallies } from './tallies';

/** Courses: what admins author, and what vets learn from. */
export const coursesFeature: Feature = {
  start(api, platform) {
    authoringRoutes(api, platform);
    learningRoutes(api, platform);
    quizImportRoutes(api);
  },
  subjects: [
    { thing: 'course', id: courses.id, namedBy: ['course_id'] },
    { thing: 'chapter', id: chapters.id, namedBy: ['course_level1_id', 'chapter_id'] },
    { thing: 'lesson', id: lessons.id, namedBy: ['course_level2_id', 'lesson_id'] },
    { thing: 'question', id: questions.id, namedBy: ['quiz_id'] },
  ],
  personalData: learningData,
  sqlDeclarations: courseSql,
};
