import { editCourse, readCourse, setCourseStatus } from '@vetportal/contract/authoring';
import { readCurriculum } from '@vetportal/contract/authoring-curriculum';
import { readVetWebinar } from '@vetportal/contract/webinars';
import { listAdminWebinars } from '@vetportal/contract/webinars-admin';
import { makeRecordingCourse } from '@vetportal/contract/webinars-series';
import { expectOne } from '../platform/db/rows';
import { readDemoJson } from './content';
import type { DemoContext } from './context';
import { takeCourse, type ProgressPlan } from './course-progress';
import { addLesson, type DemoLesson } from './courses';

const plans: ProgressPlan[] = [{ rating: 5 }, { mistakes: [2, 0], rating: 4 }, { mistakes: [1] }];

/** An accredited course with strict rules, from the recording of a webinar that the demo vet missed. */
export async function addRecordingCourse(context: DemoContext): Promise<void> {
  const { admin } = context;
  context.setClockDaysAgo(6);
  const body = listAdminWebinars.body.cast({ search: ['cold box'] });
  const { results } = await admin.call(listAdminWebinars, { query: { page: 1 }, body });
  const { webinar_id } = expectOne(results);
  const { course_id } = await admin.call(makeRecordingCourse, { body: { webinar_id } });
  const params = { id: course_id };

  const course = await admin.call(readCourse, { params });
  // With no wait, a learner who is out of attempts stays so until the admin grants one.
  const rules = { ...course.rules, retry_after_minutes: null };
  const data = { ...course, rules, accreditation_number: 'DEMO-PROG-0417' };
  await admin.call(editCourse, { body: { data } });
  const { course_level1_id } = expectOne(await admin.call(readCurriculum, { params }));
  const quiz = readDemoJson('recording-quiz.json') as DemoLesson;
  await addLesson(admin, { course_id, course_level1_id }, quiz);
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });

  const waitingPlans = [...plans];
  // `addLearners` enrols vets of the demo vet's own country.
  for (const vet of context.otherVets.filter(({ country }) => country !== context.vet.country)) {
    const { attended } = await vet.call(readVetWebinar, { params: { id: webinar_id } });
    const plan = attended === 'N' && waitingPlans.shift();
    if (!plan) continue;
    context.setClockDaysAgo(waitingPlans.length + 1);
    await takeCourse(context, vet, { course_id }, plan);
  }
}
