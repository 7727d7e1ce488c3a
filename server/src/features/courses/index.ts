import type { Feature } from '../../platform/feature';

export { averageRating, coursesInProgress, popularCourses } from './learning/cards';
export { courseRatings, enrolments, questionResults, quizAttempts } from './learning/tables';
export { chapters, courses, creators, lessons } from './tables';

/** Courses: what admins author, and what vets learn from. */
export const coursesFeature: Feature = {
  start(api, platform) {},
};
