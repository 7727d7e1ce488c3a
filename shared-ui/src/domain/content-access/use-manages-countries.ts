import { useLogin } from '@vetportal/module-kit';

/** Returns a check that all of some countries are the admin's, which changing content needs. */
export function useManagesCountries(): (countries: readonly string[]) => boolean {
  const own: readonly string[] = useLogin().adminCountries ?? [];
  return (countries) => countries.every((country) => own.includes(country));
}
