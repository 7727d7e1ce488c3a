import { dayjs } from '@vetportal/contract/dayjs';
import type { Portal } from '../portal';
import { addAnnouncement } from './announcement';
import { addArticles } from './articles';
import { addCategories } from './content';
import { addCourses } from './courses';
import { addOutsideActivities, addRenewalTargets } from './cpd';
import { addDeletedVet } from './deleted-vet';
import type { DemoLogins } from './folder';
import { addCourseProgress } from './course-progress';
import { addImportedMembers } from './imported-members';
import { addLearners } from './learners';
import { setOrganisationDetails } from './organisation';
import { addPeople } from './people';
import { addQueries } from './queries';
import { addRecordingCourse } from './recording-course';
import { assignSpeaker } from './speakers';
import type { DemoContext } from './context';
import { addWebinars } from './webinars';

const steps: Record<string, (context: DemoContext, portal: Portal) => Promise<void>> = {
  organisation: setOrganisationDetails,
  categories: ({ admin }) => addCategories(admin),
  articles: addArticles,
  courses: (context) => addCourses(context, 'courses.json'),
  'CPD record': addOutsideActivities,
  'CPD targets': addRenewalTargets,
  'imported members': addImportedMembers,
  learning: addCourseProgress,
  webinars: addWebinars,
  queries: addQueries,
  'accredited course': addRecordingCourse,
  learners: addLearners,
  announcement: addAnnouncement,
  speakers: assignSpeaker,
  reports: addDeletedVet,
  'short courses': (context) => addCourses(context, 'short-courses.json'),
};

export async function seedDemo(
  portal: Portal,
  onStep: (step: string) => void,
): Promise<DemoLogins> {
  const { clock } = portal.platform;
  const today = clock.now();
  onStep('people');
  const context: DemoContext = {
    ...(await addPeople(portal)),
    today,
    setClock: (time) => {
      clock.set(time);
    },
    advanceClock: (seconds) => {
      clock.set(dayjs.utc(clock.now()).add(seconds, 'second').toDate());
    },
    setClockDaysAgo: (days) => {
      // In hours, because dayjs rounds a fraction of a day.
      clock.set(
        dayjs
          .utc(today)
          .subtract(days * 24, 'hour')
          .toDate(),
      );
    },
  };
  for (const [name, step] of Object.entries(steps)) {
    clock.set(null);
    onStep(name);
    await step(context, portal);
  }
  clock.set(null);
  return context.logins;
}
