import {
  brandingElementId,
  defaultPortalName,
  pageBrandingPath,
  toCssVariableName,
  type PageBranding,
} from '@vetportal/contract/page-branding';
import { tokens } from '@vetportal/shared-ui/tokens';
import { create } from 'zustand';
import { request } from '../api/request';
import { defaultLogoUrl } from '../bar/default-logo';

const embeddedJson = document.getElementById(brandingElementId)?.getAttribute('content');

/** The portal's name, logo and colours. The server has already put them into the page's HTML. */
export const useBranding = create<PageBranding>(() =>
  embeddedJson
    ? (JSON.parse(embeddedJson) as PageBranding)
    : { name: defaultPortalName, colors: null, logo: null, publicPages: false },
);

export async function refreshBranding(): Promise<void> {
  const branding = (await request({ method: 'GET', url: pageBrandingPath })) as PageBranding;
  for (const token of ['primary', 'primaryDeep', 'primarySoft'] as const) {
    const color = (branding.colors ?? tokens)[token];
    document.documentElement.style.setProperty(toCssVariableName(token), color);
  }
  const icon = branding.logo?.icon ?? defaultLogoUrl;
  document.querySelector('link[rel="icon"]')?.setAttribute('href', icon);
  useBranding.setState(branding);
}
