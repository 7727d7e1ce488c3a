import { phoneCodes, saveProfile, type ProfileForm } from '@vetportal/contract/accounts';
import type { Country } from '@vetportal/contract/countries';
import type { Schema } from 'yup';

type Rules = Record<keyof ProfileForm, Schema>;

// Resolved once, because yup would otherwise rebuild each conditional rule for every cell.
function resolveRules(country: Country): Rules {
  const parent = { countryCode: phoneCodes[country] };
  const fields = Object.entries(saveProfile.body.fields as Rules);
  return Object.fromEntries(
    fields.map(([name, rule]) => [name, rule.resolve({ parent })]),
  ) as Rules;
}

/** The profile form's own rule for each field. */
export const profileRules: Record<Country, Rules> = {
  India: resolveRules('India'),
  Philippines: resolveRules('Philippines'),
};
