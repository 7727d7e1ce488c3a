/* eslint-disable portal/browser-apis -- Safari lacks touch events only on a Mac, which has no touch screen */
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type RefObject,
} from 'react';
import { clampZoom, zoomRange } from './page-width';

interface Point {
  x: number;
  y: number;
}

const doubleTapMs = 350;
const tapRadius = 30;

const toPoint = ({ clientX: x, clientY: y }: Touch): Point => ({ x, y });
const getDistance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function findVerticalScroller(element: HTMLElement | null): HTMLElement | Window {
  if (!element || element === document.body) return window;
  return /auto|scroll/.test(getComputedStyle(element).overflowY)
    ? element
    : findVerticalScroller(element.parentElement);
}

/** The zoom of `column`, which a pinch or a double tap changes. What is under the fingers stays there. */
export function useZoom(column: RefObject<HTMLElement | null>): [number, (zoom: number) => void] {
  const [zoom, setZoom] = useState(zoomRange.initial);
  const anchor = useRef<{ point: Point; sheet: Element; share: Point }>(null);

  function zoomAt(next: number, point: Point): void {
    const sheets = [...(column.current?.children ?? [])];
    const sheet =
      sheets.find((each) => each.getBoundingClientRect().bottom >= point.y) ?? sheets.at(-1);
    if (!sheet || clampZoom(next) === zoom) return;
    const { left, top, width, height } = sheet.getBoundingClientRect();
    anchor.current = {
      point,
      sheet,
      share: { x: (point.x - left) / width, y: Math.max(0, point.y - top) / height },
    };
    if (point.y < top) anchor.current.point = { ...point, y: top };
    setZoom(clampZoom(next));
  }

  useLayoutEffect(() => {
    const scroller = column.current?.parentElement;
    if (!anchor.current || !scroller) return;
    const { point, sheet, share } = anchor.current;
    const { left, top, width, height } = sheet.getBoundingClientRect();
    scroller.scrollBy({ left: left + share.x * width - point.x, behavior: 'instant' });
    findVerticalScroller(scroller.parentElement).scrollBy({
      top: top + share.y * height - point.y,
      behavior: 'instant',
    });
  }, [column, zoom]);

  const getZoom = useEffectEvent(() => zoom);
  const onGesture = useEffectEvent(zoomAt);
  useEffect(() => {
    const element = column.current;
    if (!element) return;
    let pinch: { distance: number; centre: Point; scale: number } | undefined;
    let touchedAt: Point | undefined;
    let lastTap: { point: Point; time: number } | undefined;

    const start = ({ touches }: TouchEvent) => {
      const [a, b] = Array.from(touches, toPoint);
      touchedAt = b ? undefined : a;
      if (!a || !b || pinch) return;
      const centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      const { left, top } = element.getBoundingClientRect();
      element.style.transformOrigin = `${centre.x - left}px ${centre.y - top}px`;
      pinch = { distance: getDistance(a, b), centre, scale: 1 };
    };
    // The pages are only stretched while the fingers move, and drawn again when they lift.
    const move = (event: TouchEvent) => {
      const [a, b] = Array.from(event.touches, toPoint);
      if (!pinch || !a || !b) return;
      if (event.cancelable) event.preventDefault();
      pinch.scale = clampZoom((getZoom() * getDistance(a, b)) / pinch.distance) / getZoom();
      element.style.transform = `scale(${pinch.scale})`;
    };
    const end = (event: TouchEvent) => {
      const [point] = Array.from(event.changedTouches, toPoint);
      const previous = lastTap;
      lastTap = undefined;
      if (pinch) {
        element.style.transform = '';
        onGesture(getZoom() * pinch.scale, pinch.centre);
        pinch = undefined;
      } else if (point && touchedAt && getDistance(point, touchedAt) < tapRadius) {
        if (
          previous &&
          event.timeStamp - previous.time < doubleTapMs &&
          getDistance(point, previous.point) < tapRadius
        ) {
          if (event.cancelable) event.preventDefault();
          onGesture(getZoom() > zoomRange.initial ? zoomRange.initial : zoomRange.max, point);
        } else lastTap = { point, time: event.timeStamp };
      }
    };
    const controller = new AbortController();
    const options = { passive: false, signal: controller.signal };
    element.addEventListener('touchstart', start, options);
    element.addEventListener('touchmove', move, options);
    element.addEventListener('touchend', end, options);
    element.addEventListener('touchcancel', end, options);
    return () => controller.abort();
  }, [column]);

  const getCentre = () => {
    const { left = 0, width = 0 } = column.current?.parentElement?.getBoundingClientRect() ?? {};
    return { x: left + width / 2, y: innerHeight / 2 };
  };
  return [zoom, (next) => zoomAt(next, getCentre())];
}
