import { dayjs } from '@vetportal/contract/dayjs';
import type { Portal } from '../portal';
import { addArticles } from './articles';
import { addCategories } from './content';
import { addCourses } from './courses';
import { addOutsideActivities } from './cpd';
import type { DemoLogins } from './folder';
import { addLearning } from './learning';
import { nameOrganisation } from './organisation';
import { addPeople } from './people';
import { addQueries } from './queries';
import type { Stage } from './stage';
import { addWebinars } from './webinars';

const steps: Record<string, (stage: Stage) => Promise<void>> = {
  organisation: nameOrganisation,
  categories: ({ admin }) => addCategories(admin),
  articles: addArticles,
  courses: addCourses,
  'CPD record': addOutsideActivities,
  learning: addLearning,
  webinars: addWebinars,
  queries: addQueries,
};

export async function loadDemo(
  portal: Portal,
  report: (step: string) => void,
): Promise<DemoLogins> {
  const { clock } = portal.platform;
  const today = clock.now();
  report('people');
  const stage: Stage = {
    ...(await addPeople(portal)),
    today,
    at: (time) => {
      clock.set(time);
    },
    daysAgo: (days) => {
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
    report(name);
    await step(stage);
  }
  clock.set(null);
  return stage.logins;
}
