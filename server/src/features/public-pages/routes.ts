import { getCountryFromHostname } from '@vetportal/contract/countries';
import { exploreCourses } from '@vetportal/contract/learning';
import * as calls from '@vetportal/contract/public-pages';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { listCourses } from '../courses';
import { describeArticle, describeCourse, describeWebinar } from './descriptions';
import { requirePublicPages } from './setting';

const noFilters = exploreCourses.body.cast({});

export function publicRoutes(api: Api, platform: Platform): void {
  const { db, clock, settings } = platform;
  const requirePublisher = async () => ({
    name: (await requirePublicPages(db)).name,
    url: settings.publicUrl,
  });

  api.handle(calls.listPublicCourses, async ({ query: { page, search }, request }) => {
    await requirePublicPages(db);
    const visitor = { id: null, country: getCountryFromHostname(request.hostname) };
    return listCourses(platform, visitor, { ...noFilters, search_value: search }, page);
  });

  api.handle(calls.readPublicCourse, async ({ params }) =>
    describeCourse(db, params.id, await requirePublisher()),
  );

  api.handle(calls.readPublicWebinar, async ({ params }) =>
    describeWebinar(db, params.id, await requirePublisher(), clock.now()),
  );

  api.handle(calls.readPublicArticle, async ({ params }) =>
    describeArticle(db, params.id, await requirePublisher()),
  );
}
