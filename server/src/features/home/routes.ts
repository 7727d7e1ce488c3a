import { getCountryFromHostname, type Country } from '@vetportal/contract/countries';
import { vetHome, visitorHome, type Home } from '@vetportal/contract/home';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import {
  enrolments,
  findLessonToResume,
  listCoursesInProgress,
  listPopularCourses,
} from '../courses';
import { loadRenewalStatus } from '../cpd';
import { listLatestArticles } from '../library';
import { loadUpcomingWebinars } from '../webinars';

const limit = 6;

async function loadHome(platform: Platform, country: Country, vetId?: number): Promise<Home> {
  const [inProgress, popular, articles, webinars] = await Promise.all([
    vetId === undefined ? [] : listCoursesInProgress(platform, { vetId, limit }),
    listPopularCourses(platform, { country, vetId, limit }),
    listLatestArticles(platform.db, country, limit),
    loadUpcomingWebinars(platform, country, limit),
  ]);
  return {
    course_details: inProgress,
    popular_courses: popular,
    learning_content_details: articles,
    webinar_details: webinars,
  };
}

export function homeRoutes(api: Api, platform: Platform): void {
  api.handle(visitorHome, ({ request }) =>
    loadHome(platform, getCountryFromHostname(request.hostname)),
  );
  api.handle(vetHome, async ({ caller, request }) => {
    const [home, renewal, finished_courses] = await Promise.all([
      loadHome(platform, caller.country ?? getCountryFromHostname(request.hostname), caller.id),
      loadRenewalStatus(platform.db, caller.id, platform.clock.now()),
      platform.db.$count(
        enrolments,
        and(eq(enrolments.accountId, caller.id), isNotNull(enrolments.finishedAt)),
      ),
    ]);
    const resume = await findLessonToResume(platform, caller.id, home.course_details);
    return { ...home, renewal, resume, finished_courses };
  });
}
