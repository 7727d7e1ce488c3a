import type { PictureShape } from '../organisation';

interface Size {
  width: number;
  height: number;
}

/** A picture with the logo inside a `margin`. All lengths are in pixels. */
export interface LogoLayout extends Size {
  margin: number;
  /** Null for a transparent ground. */
  background: string | null;
  cornerRadius: number;
}

/** `margin` is a share of the size. A phone may cut a maskable icon to a circle of 80%. */
const iconVariants = {
  favicon: { size: 64, margin: 0.05 },
  apple: { size: 180, margin: 0.12 },
  '192': { size: 192, margin: 0.1 },
  '512': { size: 512, margin: 0.1 },
  maskable: { size: 512, margin: 0.22 },
};

/** `bar` is for the top bar, and `mail` for an email's heading. */
export type LogoVariant = 'bar' | 'mail' | keyof typeof iconVariants;

export const logoVariants = ['bar', 'mail', ...Object.keys(iconVariants)] as LogoVariant[];

/** In CSS pixels. */
const maxSizes = { bar: { width: 168, height: 44 }, mail: { width: 220, height: 64 } };
const pixelDensity = 2;
const lightLogoMargin = 6;

/** The size in CSS pixels at which a logo is shown, with the margin that a light one gets. */
export function getDisplaySize(shape: PictureShape, variant: keyof typeof maxSizes): Size {
  const margins = shape.isLight ? 2 * lightLogoMargin : 0;
  const { width, height } = maxSizes[variant];
  const scale = Math.min((width - margins) / shape.width, (height - margins) / shape.height);
  const toSide = (pixels: number) => Math.max(1, Math.round(pixels * scale)) + margins;
  return { width: toSide(shape.width), height: toSide(shape.height) };
}

/** A light logo is put on the main `color`. */
export function getLogoLayout(
  shape: PictureShape,
  variant: LogoVariant,
  color: string,
): LogoLayout {
  if (variant === 'bar' || variant === 'mail') {
    const { width, height } = getDisplaySize(shape, variant);
    const margin = shape.isLight ? lightLogoMargin * pixelDensity : 0;
    // A mail program in dark mode would hide a dark logo on a transparent ground.
    const plainGround = variant === 'mail' ? '#ffffff' : null;
    return {
      width: width * pixelDensity,
      height: height * pixelDensity,
      margin,
      background: shape.isLight ? color : plainGround,
      cornerRadius: margin,
    };
  }
  // An icon is opaque, since a tab or a home screen may have any colour.
  const { size, margin } = iconVariants[variant];
  const isFavicon = variant === 'favicon';
  return {
    width: size,
    height: size,
    margin: Math.round(size * margin),
    background: shape.isLight ? color : '#ffffff',
    cornerRadius: isFavicon ? size / 8 : 0,
  };
}
