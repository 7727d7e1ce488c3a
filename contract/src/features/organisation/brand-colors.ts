// Every colour here is written as #rrggbb.
import type { BrandColors } from '../../host/branding';

/** WCAG 2.2's least contrast for text (success criterion 1.4.3). */
export const minContrast = 4.5;

export const defaultBrandColors: BrandColors = {
  primary: '#0b5d5a',
  primaryDeep: '#08403e',
  primarySoft: '#e4f0ee',
};

// The theme's colours that are shown on, or behind, the main colour's shades.
const dangerSoft = '#fdecea';
const accent = '#e9a23b';
const [white, black] = ['#ffffff', '#000000'];

const toChannels = (color: string) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

function getLuminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = toChannels(color)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio, from 1 to 21. */
export function getContrast(first: string, second: string): number {
  const values = [getLuminance(first) + 0.05, getLuminance(second) + 0.05];
  return Math.max(...values) / Math.min(...values);
}

/** `color`, moved `percent` of the way to `target`. */
export function mixColors(color: string, target: string, percent: number): string {
  const targets = toChannels(target);
  const channels = toChannels(color).map((channel, index) =>
    Math.round(channel + (((targets[index] ?? 0) - channel) * percent) / 100),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Mixes in `percent` of `target`, and then as much more as it takes to contrast with `other`. */
function mixUntilReadable(color: string, target: string, percent: number, other: string): string {
  const mixed = mixColors(color, target, percent);
  if (percent === 100 || getContrast(mixed, other) >= minContrast) return mixed;
  return mixUntilReadable(color, target, percent + 1, other);
}

/** The main colour with its two shades. If it is readable, then so is all text that uses them. */
export function getBrandColors(primary: string): BrandColors {
  if (primary === defaultBrandColors.primary) return defaultBrandColors;
  return {
    primary,
    primaryDeep: mixUntilReadable(primary, black, 30, accent),
    primarySoft: mixUntilReadable(primary, white, 89, primary),
  };
}

/** Why `color` cannot be the main colour, with a darker one that can. Undefined if it can. */
export function describeLowContrast(color: string): string | undefined {
  // A link in an error notice is the hardest case: no other ground in the theme is as dark.
  const contrast = getContrast(color, dangerSoft);
  if (contrast >= minContrast) return undefined;
  const ratio = (Math.floor(contrast * 10) / 10).toFixed(1);
  const darker = mixUntilReadable(color, black, 0, dangerSoft);
  return `This colour is too light to read: its contrast with the page is ${ratio} to 1, and ${minContrast} is needed. Try ${darker}.`;
}

/** Turns " ABC" or "#AABBCC" into "#aabbcc". Other text is only trimmed. */
export function normaliseColor(typed: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1]?.toLowerCase();
  if (!digits) return typed.trim();
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export const isColor = (text: string): boolean => /^#[\da-f]{6}$/.test(text);
