import { readQuiz } from '@vetportal/contract/authoring-quiz';
import type { CourseSummary } from '@vetportal/contract/course-card';
import * as calls from '@vetportal/contract/learning';
import { readDemoJson } from './content';
import { evaluateCourse } from './evaluations';
import type { DemoVet } from './people';
import { colleagues } from './vet-profiles';
import type { DemoContext } from './context';

/** How far a vet gets in a course. */
export interface ProgressPlan {
  /** How many lessons they take, if not all. */
  lessons?: number;
  /** How many questions they get wrong, attempt by attempt. */
  mistakes?: number[];
  rating?: number;
  skipsEvaluation?: boolean;
}

const plans: ProgressPlan[] = [
  { mistakes: [0], rating: 5 },
  { mistakes: [2, 0], rating: 4 },
  { lessons: 2 },
  { mistakes: [1], rating: 5 },
  { mistakes: [3] },
  { lessons: 1 },
  { mistakes: [2, 1], rating: 4 },
  { lessons: 0 },
  { mistakes: [0], rating: 3 },
];

export async function addCourseProgress(context: DemoContext): Promise<void> {
  const coursesByCountry = {
    India: await listAvailableCourses(context.vet),
    Philippines: [] as CourseSummary[],
  };
  const demoCourses = readDemoJson('courses.json') as { title: string; daysAgo: number }[];
  const getCourseAgeInDays = (course: CourseSummary) =>
    demoCourses.find(({ title }) => title === course.course_title)?.daysAgo ?? 0;

  let planIndex = 0;
  for (const [index, vet] of context.otherVets.entries()) {
    // Some vets have joined and not yet begun a course.
    if (index % 6 === 5) continue;
    if (coursesByCountry[vet.country].length === 0)
      coursesByCountry[vet.country] = await listAvailableCourses(vet);
    const courses = coursesByCountry[vet.country];
    const joinedDaysAgo = colleagues.find(({ email }) => email === vet.email)?.daysAgo ?? 0;
    for (const step of index < 8 ? [0, 1] : [0]) {
      const course = courses[(Math.floor(index * 1.4) + step) % courses.length];
      const plan = plans[planIndex++ % plans.length];
      if (!course || !plan) continue;
      context.setClockDaysAgo(
        Math.min(joinedDaysAgo, getCourseAgeInDays(course)) * (0.9 - (planIndex % 7) / 10),
      );
      await takeCourse(context, vet, course, plan);
    }
  }
  await addDemoVetProgress(context, coursesByCountry.India);
}

/** The demo vet, whose login is printed, finishes one course and gets half-way through another. */
async function addDemoVetProgress(
  context: DemoContext,
  newestFirst: CourseSummary[],
): Promise<void> {
  const { vet } = context;
  const [newest, unfinished] = newestFirst;
  const oldest = newestFirst.at(-1);
  if (!newest || !unfinished || !oldest) return;
  context.setClockDaysAgo(12);
  await takeCourse(context, vet, oldest, { mistakes: [2, 0], rating: 5 });
  context.setClockDaysAgo(1);
  await takeCourse(context, vet, unfinished, { lessons: Math.floor(unfinished.lesson_count / 2) });
  await vet.call(calls.bookmarkCourse, {
    body: { course_id: newest.course_id, bookmark_flag: 'Y' },
  });
}

async function listAvailableCourses(vet: DemoVet): Promise<CourseSummary[]> {
  return (await vet.call(calls.exploreCourses)).results;
}

export async function takeCourse(
  context: DemoContext,
  vet: DemoVet,
  { course_id }: Pick<CourseSummary, 'course_id'>,
  { lessons: limit, mistakes = [0], rating, skipsEvaluation }: ProgressPlan,
): Promise<void> {
  await vet.call(calls.enrolInCourse, { body: { course_id } });
  const chapters = (await vet.call(calls.viewCourse, { body: { course_id } })) as calls.Chapter[];

  for (const lesson of chapters.flatMap(({ lessons }) => lessons).slice(0, limit)) {
    const { course_level2_id } = lesson;
    const lessonIds = { course_id, lesson_id: course_level2_id };
    if (lesson.file_type !== 'Quiz') {
      await vet.call(calls.completeLesson, { body: lessonIds });
      if (lesson.required_seconds > 0) {
        const seconds = parseFloat(lesson.duration);
        context.advanceClock(seconds);
        await vet.call(calls.savePosition, { body: { ...lessonIds, played: [[0, seconds]] } });
      }
      continue;
    }
    const pool = await context.admin.call(readQuiz, { body: { course_level2_id } });
    let passed = false;
    for (const wrongCount of mistakes) {
      const asked = await vet.call(calls.viewQuiz, { body: { course_level2_id } });
      const questions = pool.filter(({ quiz_id }) =>
        asked.some((each) => each.quiz_id === quiz_id),
      );
      // From the second question on, so that some questions are missed more often than others.
      const data = questions.map(({ quiz_id, quiz_options }, index) => ({
        question_id: quiz_id,
        answer_id: (index > 0 && index <= wrongCount
          ? quiz_options.filter((option) => !option.correct_option).slice(0, 1)
          : quiz_options.filter((option) => option.correct_option)
        ).map((option) => option.quiz_details_id),
      }));
      ({ passed } = await vet.call(calls.submitQuiz, { body: { ...lessonIds, data } }));
    }
    if (!passed) return;
  }
  if (rating) await vet.call(calls.rateCourse, { body: { course_id, course_rating: rating } });
  if (limit === undefined && !skipsEvaluation && vet !== context.vet)
    await evaluateCourse(context, vet, course_id);
}
