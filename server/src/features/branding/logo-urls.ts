import type { Country } from '@vetportal/contract/countries';
import { hashToken } from '../../platform/secrets/tokens';
import type { OrganisationDetails } from '../organisation';
import { getLogo } from './brand';
import type { LogoVariant } from './logo-layout';

export const logosPath = '/files/logos';

/** Changes whenever the country's logo would be drawn differently. */
export const getLogoVersion = (details: OrganisationDetails, country: Country): string =>
  hashToken(`${getLogo(details, country)?.key} ${details.mainColor}`).slice(0, 12);

/** A public address. It serves the current logo even after a change, for the sake of old mail. */
export const getLogoUrl = (
  details: OrganisationDetails,
  country: Country,
  variant: LogoVariant,
): string =>
  `${logosPath}/${country.toLowerCase()}/${variant}.png?v=${getLogoVersion(details, country)}`;
