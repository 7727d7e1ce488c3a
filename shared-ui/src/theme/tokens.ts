import { defaultBrandColors } from '@vetportal/contract/brand-colors';
import type { Theme } from '@vetportal/contract/host';

/** The design tokens. The shell passes them to modules, so a new theme needs no module release. */
export const tokens: Theme = {
  ...defaultBrandColors,
  accent: '#e9a23b',
  accentSoft: '#fcf1dd',
  ink: '#1b2b2a',
  inkSoft: '#52625f',
  paper: '#f7f5f0',
  surface: '#ffffff',
  line: '#e3dfd5',
  lineStrong: '#86928f',
  success: '#1d7343',
  successSoft: '#e5f4ea',
  warning: '#8f5a08',
  danger: '#b42318',
  dangerSoft: '#fdecea',
  radius: '12px',
  shadow: '0 8px 28px rgb(16 32 31 / 14%)',
  barHeight: '64px',
  font: "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif",
  headingFont: 'Fraunces, Georgia, serif',
};
