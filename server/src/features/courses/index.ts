import type { Feature } from '../../platform/feature';
import { authoringRoutes } from './authoring/routes';
import { learningData } from './learning/personal-data';
import { learningRoutes } from './learning/routes';
import { quizImportRoutes } from './quiz-import/routes';

export { averageRating, coursesInProgress, popularCourses } from './learning/cards';
export { courseRatings, enrolments, questionResults, quizAttempts } from './learning/tables';
export { chapters, courses, creators, lessons, questions } from './tables';

/** Courses: what admins author, and what vets learn from. */
export const coursesFeature: Feature = {
  start(api, platform) {
    authoringRoutes(api, platform);
    learningRoutes(api, platform);
    quizImportRoutes(api);
  },
  personalData: learningData,
};
