export const zoomRange = { min: 25, max: 60, initial: 30 };

const desktopWidth = 1000;

export const clampZoom = (zoom: number): number =>
  Math.min(Math.max(Math.round(zoom), zoomRange.min), zoomRange.max);

/** A page's width in pixels. At the initial zoom it fills the width, up to that of a desktop's page. */
export function getPageWidth(zoom: number, availableWidth: number): number {
  return Math.floor((Math.min(desktopWidth, availableWidth) * zoom) / zoomRange.initial);
}
