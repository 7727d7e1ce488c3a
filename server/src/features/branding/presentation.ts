import { defaultBrandColors, getBrandColors } from '@vetportal/contract/brand-colors';
import type { Country } from '@vetportal/contract/countries';
import type { PageBranding } from '@vetportal/contract/page-branding';
import { eq } from 'drizzle-orm';
import type { MailBrand, LoadMailBrand } from '../../platform/mail/brand';
import { accounts } from '../accounts';
import { getPortalName, loadOrganisation, type OrganisationDetails } from '../organisation';
import { getLogo } from './brand';
import { getDisplaySize } from './logo-layout';
import { getLogoUrl } from './logo-urls';

export function toPageBranding(details: OrganisationDetails, country: Country): PageBranding {
  const logo = getLogo(details, country);
  return {
    name: getPortalName(details),
    colors: details.mainColor ? getBrandColors(details.mainColor) : null,
    logo: logo && {
      ...getDisplaySize(logo, 'bar'),
      url: getLogoUrl(details, country, 'bar'),
      icon: getLogoUrl(details, country, 'favicon'),
    },
    publicPages: details.publicPages,
  };
}

/** `origin` goes before the logo's path. It is empty for a page of the portal itself. */
export function toMailBrand(
  details: OrganisationDetails,
  country: Country,
  origin: string,
): MailBrand {
  const logo = getLogo(details, country);
  return {
    name: details.portalName || null,
    color: details.mainColor || defaultBrandColors.primary,
    logo: logo && {
      ...getDisplaySize(logo, 'mail'),
      url: origin + getLogoUrl(details, country, 'mail'),
    },
  };
}

export const createMailBrandLoader =
  (publicUrl: string): LoadMailBrand =>
  async (db, email) => {
    const details = await loadOrganisation(db);
    const [account] =
      email && details.philippineLogo
        ? await db
            .select({ country: accounts.country })
            .from(accounts)
            .where(eq(accounts.email, email.to))
        : [];
    return toMailBrand(details, email?.country ?? account?.country ?? 'India', publicUrl);
  };
