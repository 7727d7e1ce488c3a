import type { Input } from '@vetportal/contract/call';
import type { Country } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/dashboard';
import { read } from '@vetportal/module-kit/reads';

// Without a country the server takes the admin's first, so one read suits every admin.
export const toFiguresInput = (country?: Country): Input<typeof calls.readFigures> => ({
  body: { country },
});

export const toCourseFiguresInput = (
  country: Country | undefined,
  page: number,
): Input<typeof calls.listCourseFigures> => ({ query: { page }, body: { country } });

export const toNotificationsInput = (page: number): Input<typeof calls.listNotifications> => ({
  query: { page },
});

export default () => [
  read(calls.readFigures, toFiguresInput()),
  read(calls.listCourseFigures, toCourseFiguresInput(undefined, 1)),
  read(calls.listNotifications, toNotificationsInput(1)),
  read(calls.listRegions),
  read(calls.readFirstSteps),
];
