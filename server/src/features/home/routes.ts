import { countryOfHost, type Country } from '@vetportal/contract/countries';
import { vetHome, visitorHome, type Home } from '@vetportal/contract/home';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { coursesInProgress, popularCourses } from '../courses';
import { latestArticles } from '../library';
import { upcomingWebinars } from '../webinars';

const limit = 6;

async function homeOf(platform: Platform, country: Country, vetId?: number): Promise<Home> {
  const [begun, popular, articles, webinars] = await Promise.all([
    vetId === undefined ? [] : coursesInProgress(platform, { vetId, limit }),
    popularCourses(platform, { country, vetId, limit }),
    latestArticles(platform.db, country, limit),
    upcomingWebinars(platform, country, limit),
  ]);
  return {
    course_details: begun,
    popular_courses: popular,
    learning_content_details: articles,
    webinar_details: webinars,
  };
}

export function homeRoutes(api: Api, platform: Platform): void {
  api.handle(visitorHome, ({ request }) => homeOf(platform, countryOfHost(request.hostname)));
  api.handle(vetHome, ({ caller, request }) =>
    homeOf(platform, caller.country ?? countryOfHost(request.hostname), caller.id),
  );
}
