import { readQuiz } from '@vetportal/contract/authoring-quiz';
import type { CourseSummary } from '@vetportal/contract/course-card';
import * as calls from '@vetportal/contract/learning';
import { demoJson } from './content';
import type { DemoVet } from './people';
import { colleagues } from './roster';
import type { Stage } from './stage';

/** How far a vet gets in a course. */
interface Plan {
  /** How many lessons they take, if not all. */
  lessons?: number;
  /** How many questions they get wrong, attempt by attempt. */
  mistakes?: number[];
  rating?: number;
}

const plans: Plan[] = [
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

export async function addLearning(stage: Stage): Promise<void> {
  const offered = { India: await offeredTo(stage.vet), Philippines: [] as CourseSummary[] };
  const published = demoJson('courses.json') as { title: string; daysAgo: number }[];
  const ageOf = (course: CourseSummary) =>
    published.find(({ title }) => title === course.course_title)?.daysAgo ?? 0;

  let turn = 0;
  for (const [index, vet] of stage.others.entries()) {
    // Some vets have joined and not yet begun a course.
    if (index % 6 === 5) continue;
    if (offered[vet.country].length === 0) offered[vet.country] = await offeredTo(vet);
    const courses = offered[vet.country];
    const joined = colleagues.find(({ email }) => email === vet.email)?.daysAgo ?? 0;
    for (const step of index < 8 ? [0, 1] : [0]) {
      const course = courses[(Math.floor(index * 1.4) + step) % courses.length];
      const plan = plans[turn++ % plans.length];
      if (!course || !plan) continue;
      stage.daysAgo(Math.min(joined, ageOf(course)) * (0.9 - (turn % 7) / 10));
      await follow(stage, vet, course, plan);
    }
  }
  await addOwnCourses(stage, offered.India);
}

/** The demo vet, whose login is printed, finishes one course and gets half-way through another. */
async function addOwnCourses(stage: Stage, newestFirst: CourseSummary[]): Promise<void> {
  const { vet } = stage;
  const [newest, begun] = newestFirst;
  const oldest = newestFirst.at(-1);
  if (!newest || !begun || !oldest) return;
  stage.daysAgo(12);
  await follow(stage, vet, oldest, { mistakes: [2, 0], rating: 5 });
  stage.daysAgo(1);
  await follow(stage, vet, begun, { lessons: Math.floor(begun.lesson_count / 2) });
  await vet.call(calls.bookmarkCourse, {
    body: { course_id: newest.course_id, bookmark_flag: 'Y' },
  });
}

async function offeredTo(vet: DemoVet): Promise<CourseSummary[]> {
  return (await vet.call(calls.exploreCourses)).results;
}

async function follow(
  { admin }: Stage,
  vet: DemoVet,
  { course_id }: CourseSummary,
  { lessons: limit, mistakes = [0], rating }: Plan,
): Promise<void> {
  await vet.call(calls.enrolInCourse, { body: { course_id } });
  const chapters = (await vet.call(calls.viewCourse, { body: { course_id } })) as calls.Chapter[];

  for (const lesson of chapters.flatMap(({ lessons }) => lessons).slice(0, limit)) {
    const { course_level2_id } = lesson;
    const place = { course_id, lesson_id: course_level2_id };
    if (lesson.file_type !== 'Quiz') {
      await vet.call(calls.completeLesson, { body: place });
      continue;
    }
    const questions = await admin.call(readQuiz, { body: { course_level2_id } });
    let passed = false;
    for (const wrong of mistakes) {
      // From the second question on, so that some questions are missed more often than others.
      const data = questions.map(({ quiz_id, quiz_options }, index) => ({
        question_id: quiz_id,
        answer_id: (index > 0 && index <= wrong
          ? quiz_options.filter((option) => !option.correct_option).slice(0, 1)
          : quiz_options.filter((option) => option.correct_option)
        ).map((option) => option.quiz_details_id),
      }));
      ({ passed } = await vet.call(calls.submitQuiz, { body: { ...place, data } }));
    }
    if (!passed) return;
  }
  if (rating) await vet.call(calls.rateCourse, { body: { course_id, course_rating: rating } });
}
