import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';
import { courseRatings, enrolments } from './learning/tables';
import { courses, lessons } from './tables';

/** Per-country tallies depend on the vet's account, so the dashboard's `count_accounts` fills them. */
export const courseTallies = {
  /** By course (item). The sum is its enrolments. */
  learners: declareTallyKind('course learners'),
  /** By course (item). The sum is of its scores. */
  rating: declareTallyKind('course rating'),
  /** Lessons, by course (item). The sum is of their seconds. */
  length: declareTallyKind('course length'),
  /** Approved vets, by country (scope) and course (item). The sum is its enrolments. */
  enrolments: declareTallyKind('course enrolments'),
  /** Approved vets, by country (scope) and course (item). */
  finishers: declareTallyKind('course finishers'),
  /** Every learner, by course (scope) and country (label). The sum is those who have finished. */
  learnersByCountry: declareTallyKind('course learners by country'),
  /** Unfinished learners, by course (scope), country (label) and last active day since 1970 (item). */
  unfinishedByDay: declareTallyKind('unfinished learners by day'),
  /** Approved vets, by country (scope) and question (item). The sum is the wrong answers. */
  answers: declareTallyKind('answers'),
};

export const courseSql = [
  // A course counts with an amount of 0, so that it is ranked even while no one is enrolled.
  ...declareTalliedTable(courses, {
    countedColumns: ['countries', 'published_at'],
    entries: `
      SELECT '${courseTallies.learners}', '', '', it.id, 0
      UNION ALL
      SELECT '${courseTallies.enrolments}', country, '', it.id, 0 FROM unnest(it.countries) country
      WHERE it.published_at IS NOT NULL`,
  }),
  ...declareTalliedTable(enrolments, {
    countedColumns: ['course_id'],
    entries: `
      SELECT '${courseTallies.learners}', '', '', it.course_id, 1`,
  }),
  ...declareTalliedTable(lessons, {
    countedColumns: ['course_id', 'seconds'],
    entries: `
      SELECT '${courseTallies.length}', '', '', it.course_id, it.seconds`,
  }),
  ...declareTalliedTable(courseRatings, {
    countedColumns: ['course_id', 'score'],
    entries: `
      SELECT '${courseTallies.rating}', '', '', it.course_id, it.score`,
  }),
];
