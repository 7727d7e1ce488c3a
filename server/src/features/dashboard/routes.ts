import { countries } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/dashboard';
import { MINUTE } from '../../platform/clock';
import { asOptions } from '../../platform/db/listing';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { loadCourseFigures } from '../courses';
import { loadWebinarAdoption } from '../webinars';
import { loadFirstSteps } from './first-steps';
import { markSeen, notificationsFor } from './notifications';
import { loadTopRated } from './top-rated';
import { adoption, occupations, settleFigures, topCities, weeks } from './vet-figures';

export function dashboardRoutes(api: Api, { db, clock, jobs }: Platform): void {
  // So that no request has more than a minute's changes to add up.
  jobs.every(MINUTE, 'settle-tallies', async () => {
    await settleFigures(db);
  });

  api.handle(calls.listRegions, () => ({ country: asOptions(countries) }));

  api.handle(calls.readFigures, async ({ body: { country } }) => {
    await settleFigures(db);
    return {
      ...(await adoption(db, country)),
      ...(await weeks(db, country, clock.now())),
      occupation_distribution: await occupations(db, country),
      webinar_adoption_analysis: await loadWebinarAdoption(db, country, clock.now()),
      top_5_rated_material: await loadTopRated(db, country),
      top_10_cities: await topCities(db, country),
    };
  });

  api.handle(calls.listCourseFigures, async ({ query, body }) => {
    await settleFigures(db);
    return loadCourseFigures(db, body.country, query.page);
  });

  api.handle(calls.listNotifications, ({ query, caller }) =>
    notificationsFor(db, caller.id, query.page),
  );

  api.handle(calls.markNotificationsSeen, async ({ tx, body, caller }) => {
    const named = calls.notificationLists.find((list) => list === body.status);
    await markSeen(tx, caller.id, named ? [named] : calls.notificationLists, clock.now());
    return { message: 'Notifications marked as seen' };
  });

  api.handle(calls.readFirstSteps, () => loadFirstSteps(db));
}
