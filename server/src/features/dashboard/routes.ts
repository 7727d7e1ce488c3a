import type { Country } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/dashboard';
import { MINUTE } from '../../platform/clock';
import { toFilterOptions } from '../../platform/db/lists';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { loadCourseFigures } from '../courses';
import { loadUpcomingWebinars, loadWebinarAdoption } from '../webinars';
import { loadFirstSteps, setFirstStepsHidden } from './first-steps';
import { markListsSeen, loadNotifications } from './notifications';
import { loadTopRated } from './top-rated';
import {
  loadVetAdoption,
  loadOccupations,
  refreshTallies,
  loadTopCities,
  loadWeeklyFigures,
} from './vet-figures';

interface RegionContext {
  caller: Caller;
  body: { country?: Country };
}

const getRegion = ({ caller, body }: RegionContext): Country =>
  body.country ?? caller.adminCountries[0] ?? 'India';

const scopeRegion = (context: RegionContext) => [{ countries: [getRegion(context)] }];

export function dashboardRoutes(api: Api, { db, clock, files, jobs }: Platform): void {
  // So that no request has more than a minute's changes to add up.
  jobs.every(MINUTE, 'settle-tallies', async () => {
    await refreshTallies(db);
  });

  api.handle(
    calls.listRegions,
    ({ caller }) => ({ country: toFilterOptions(caller.adminCountries) }),
    { scope: 'filtered' },
  );

  api.handle(
    calls.readFigures,
    async (context) => {
      const country = getRegion(context);
      await refreshTallies(db);
      return {
        ...(await loadVetAdoption(db, country)),
        ...(await loadWeeklyFigures(db, country, clock.now())),
        occupation_distribution: await loadOccupations(db, country),
        webinar_adoption_analysis: await loadWebinarAdoption(db, country, clock.now()),
        top_5_rated_material: await loadTopRated(db, country),
        top_10_cities: await loadTopCities(db, country),
        upcoming_webinars: await loadUpcomingWebinars({ db, clock, files }, country, 1),
      };
    },
    { scope: scopeRegion },
  );

  api.handle(
    calls.listCourseFigures,
    async (context) => {
      await refreshTallies(db);
      return loadCourseFigures(db, getRegion(context), context.query.page);
    },
    { scope: scopeRegion },
  );

  api.handle(
    calls.listNotifications,
    ({ query, caller }) => loadNotifications(db, caller, query.page),
    { scope: 'filtered' },
  );

  api.handle(
    calls.markNotificationsSeen,
    async ({ tx, body, caller }) => {
      const requestedList = calls.notificationLists.find((list) => list === body.status);
      await markListsSeen(
        tx,
        caller.id,
        requestedList ? [requestedList] : calls.notificationLists,
        clock.now(),
      );
      return { message: 'Notifications marked as seen' };
    },
    { scope: 'portal' },
  );

  api.handle(calls.readFirstSteps, ({ caller }) => loadFirstSteps(db, caller), {
    scope: 'filtered',
  });

  api.handle(
    calls.hideFirstSteps,
    async ({ tx, body, caller }) => {
      await setFirstStepsHidden(tx, caller.id, body.hidden);
      return { message: `The first steps are ${body.hidden ? 'hidden' : 'shown'}` };
    },
    { scope: 'portal' },
  );
}
