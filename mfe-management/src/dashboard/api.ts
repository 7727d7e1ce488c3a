import type { Country } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/dashboard';
import { useAction, useAnswer, useLogin } from '@vetportal/module-kit';
import { toCourseFiguresInput, toFiguresInput, toNotificationsInput } from './DashboardPage.reads';

export const useRegions = () => useAnswer(calls.listRegions);
export const useFirstSteps = () => useAnswer(calls.readFirstSteps);
export const useHideFirstSteps = () =>
  useAction(calls.hideFirstSteps, { invalidates: [calls.readFirstSteps] });

/** Undefined for the admin's first country, whose figures are read ahead without its name. */
function useRequestedCountry(country: Country): Country | undefined {
  return country === useLogin().adminCountries?.[0] ? undefined : country;
}

export const useFigures = (country: Country) =>
  useAnswer(calls.readFigures, toFiguresInput(useRequestedCountry(country)));

export const useCourseFigures = (country: Country, page: number) =>
  useAnswer(calls.listCourseFigures, toCourseFiguresInput(useRequestedCountry(country), page), {
    keepPrevious: true,
  });

export const useNotifications = (page: number) =>
  useAnswer(calls.listNotifications, toNotificationsInput(page), {
    keepPrevious: true,
    refetchInterval: 60_000,
  });

export const useMarkSeen = () =>
  useAction(calls.markNotificationsSeen, { invalidates: [calls.listNotifications] });
