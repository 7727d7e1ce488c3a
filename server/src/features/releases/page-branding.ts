import type { Country } from '@vetportal/contract/countries';
import {
  brandingElementId,
  defaultPortalName,
  formatTokenRule,
  getLogoForm,
} from '@vetportal/contract/page-branding';
import { html, Markup } from '../../platform/html';
import { getLogoUrl, toPageBranding } from '../branding';
import type { OrganisationDetails } from '../organisation';

export const webManifestPath = '/app.webmanifest';

const getLinkPattern = (rel: string) => new RegExp(`(?<=<link rel="${rel}" href=")[^"]*`);

export const findWebManifestUrl = (page: string): string | undefined =>
  getLinkPattern('manifest').exec(page)?.[0];

/**
 * Puts the organisation's name, logo and colours into one country's page, so that the defaults
 * never show. It needs no placeholders, and so also works on an older shell's page.
 */
export function applyBranding(
  page: string,
  details: OrganisationDetails,
  country: Country,
): string {
  const branding = toPageBranding(details, country);
  const { name, colors, logo } = branding;
  const isBranded = name !== defaultPortalName || Boolean(colors ?? logo);
  if (!isBranded && !branding.publicPages) return page;

  const style = colors && new Markup(`<style>${formatTokenRule(colors)}</style>`);
  const data = html`<meta id="${brandingElementId}" content="${JSON.stringify(branding)}" />`;
  const replacements: [RegExp, Markup | null | false][] = [
    [new RegExp(defaultPortalName, 'g'), html`${name}`],
    [/<\/head>/, html`${style}${data}${new Markup('</head>')}`],
    [/(?<=<span data-logo)/, html`="${getLogoForm(branding)}"`],
    [getLinkPattern('manifest'), isBranded && html`${webManifestPath}`],
    [/(?<=<meta name="theme-color" content=")[^"]*/, colors && html`${colors.primary}`],
    [getLinkPattern('icon'), logo && html`${logo.icon}`],
    [getLinkPattern('apple-touch-icon'), logo && html`${getLogoUrl(details, country, 'apple')}`],
    [
      /(?<=<meta property="og:image" content=")[^"]*/,
      logo && html`${getLogoUrl(details, country, '512')}`,
    ],
    [
      /<img [^>]*>/,
      logo && html`<img src="${logo.url}" alt="" width="${logo.width}" height="${logo.height}" />`,
    ],
  ];
  return replacements.reduce(
    (text, [pattern, markup]) => (markup ? text.replace(pattern, () => markup.text) : text),
    page,
  );
}
