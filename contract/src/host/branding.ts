import type { Theme } from './host';

export const defaultPortalName = 'Vet Portal';

/** The id of the element whose `content` is the page's `PageBranding`, as JSON. */
export const brandingElementId = 'branding';

/** Where the shell asks for the `PageBranding` again, after an admin has changed it. */
export const pageBrandingPath = '/api/organisation/branding/';

/** The design tokens that follow from the main colour. */
export type BrandColors = Pick<Theme, 'primary' | 'primaryDeep' | 'primarySoft'>;

/** How the portal presents itself on one host name. Null stands for the shell's own default. */
export interface PageBranding {
  name: string;
  colors: BrandColors | null;
  /** The size is in CSS pixels. `icon` is the URL of the tab's icon. */
  logo: { url: string; width: number; height: number; icon: string } | null;
  /** Whether visitors may open the routes that are marked `preview`. */
  publicPages: boolean;
}

/** `inkSoft` is `--vp-ink-soft`. */
export const toCssVariableName = (token: string): string =>
  `--vp-${token.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** A rule that sets design tokens as CSS variables. */
export function formatTokenRule(tokens: Partial<Theme>): string {
  const variables = Object.entries(tokens).map(
    ([name, value]) => `${toCssVariableName(name)}:${value}`,
  );
  return `:root{${variables.join(';')}}`;
}

/** The words in the top bar's `data-logo`, by which its styles make room for a name and a logo. */
export function getLogoForm({ name, logo }: PageBranding): string {
  const isWide = logo !== null && logo.width > 2 * logo.height;
  return [isWide && 'wide-logo', name.length > 12 && 'long-name'].filter(Boolean).join(' ');
}
