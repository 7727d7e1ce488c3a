import type { Country } from '@vetportal/contract/countries';
import type { OrganisationDetails, PictureShape } from '../organisation';

export interface StoredPicture extends PictureShape {
  key: string;
}

export const toStoredPicture = (
  key: string | null,
  shape: PictureShape | null,
): StoredPicture | null => (key && shape ? { key, ...shape } : null);

/** The Philippines uses the main logo unless it has one of its own. */
export function getLogo(details: OrganisationDetails, country: Country): StoredPicture | null {
  const ownLogo =
    country === 'Philippines'
      ? toStoredPicture(details.philippineLogo, details.philippineLogoShape)
      : null;
  return ownLogo ?? toStoredPicture(details.logo, details.logoShape);
}
