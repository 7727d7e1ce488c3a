import type { Theme } from '@vetportal/contract/host';

/** The colours of a graph's series or slices. They differ in lightness as well as in hue. */
export function getPalette(theme: Theme): string[] {
  return [theme.primary, theme.accent, '#7fbfb6', '#8a4b6b', theme.lineStrong];
}
