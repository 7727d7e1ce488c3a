import { exploreCourses } from '@vetportal/contract/learning';
import { remindLearners } from '@vetportal/contract/reminders';
import { expectOne } from '../platform/db/rows';
import type { DemoContext } from './context';
import { takeCourse, type ProgressPlan } from './course-progress';

/** In order: reminded, idle, certified, waiting for the evaluation, and out of attempts. */
const learners: (ProgressPlan & { daysAgo: number })[] = [
  { daysAgo: 5, lessons: 0 },
  { daysAgo: 4, lessons: 1 },
  { daysAgo: 3, mistakes: [3, 0], rating: 5 },
  { daysAgo: 2, skipsEvaluation: true },
  { daysAgo: 1.5, mistakes: [3, 3, 3] },
];

/** Gives the accredited course a learner in each state. */
export async function addLearners(context: DemoContext): Promise<void> {
  const body = exploreCourses.body.cast({ search_value: ['cold box'] });
  const { results } = await context.vet.call(exploreCourses, { query: { page: 1 }, body });
  const course = expectOne(results);
  const vets = context.otherVets.filter(({ country }) => country === context.vet.country);
  for (const [index, { daysAgo, ...plan }] of learners.entries()) {
    context.setClockDaysAgo(daysAgo);
    await takeCourse(context, expectOne(vets.slice(index, index + 1)), course, plan);
  }
  context.setClockDaysAgo(1);
  const search = vets.slice(0, 1).map(({ email }) => email);
  const filters = { course_id: course.course_id, search, status: [], country: [] };
  await context.admin.call(remindLearners, { body: filters });
}
