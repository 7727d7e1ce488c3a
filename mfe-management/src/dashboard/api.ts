import type { Country } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/dashboard';
import { useAction, useAnswer } from '@vetportal/module-kit';

export const useRegions = () => useAnswer(calls.listRegions);
export const useFirstSteps = () => useAnswer(calls.readFirstSteps);
export const useFigures = (country: Country) => useAnswer(calls.readFigures, { body: { country } });

export const useCourseFigures = (country: Country, page: number) =>
  useAnswer(
    calls.listCourseFigures,
    { query: { page }, body: { country } },
    { keepPrevious: true },
  );

export const useNotifications = (page: number) =>
  useAnswer(
    calls.listNotifications,
    { query: { page } },
    { keepPrevious: true, refetchInterval: 60_000 },
  );

export const useMarkSeen = () =>
  useAction(calls.markNotificationsSeen, { changes: [calls.listNotifications] });
