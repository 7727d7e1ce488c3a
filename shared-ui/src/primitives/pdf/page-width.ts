export const zoomRange = { min: 25, max: 60, initial: 30 };

const desktopWidth = 1000;
const phoneFactor = 13;

/** A page's width in pixels. At the initial zoom, a wide screen never needs to scroll sideways. */
export function getPageWidth(zoom: number, wideScreen: boolean, availableWidth: number): number {
  if (!wideScreen) return zoom * phoneFactor;
  return Math.floor((Math.min(desktopWidth, availableWidth) * zoom) / zoomRange.initial);
}
