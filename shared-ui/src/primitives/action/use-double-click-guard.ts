import { useEffect } from 'react';

let previous: { control: Element | null; event: MouseEvent } | undefined;

// Mobile Safari does not count taps in `event.detail`.
const isSecondTap = (event: MouseEvent, first: MouseEvent) =>
  event.isTrusted &&
  event.detail > 0 &&
  event.timeStamp - first.timeStamp < 400 &&
  Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < 24 &&
  matchMedia('(pointer: coarse)').matches;

function ignoreSecondClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest('button, a') : null;
  const isSecond = event.detail > 1 || (previous && isSecondTap(event, previous.event));
  if (control && isSecond && control !== previous?.control) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    previous = { control, event };
  }
}

/**
 * Ignores the second click of a double click if the first put another button under the pointer,
 * such as Cancel upload or a confirmation's Yes. The listener is never removed, since a dialog that
 * has just closed uncovers buttons too.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => addEventListener('click', ignoreSecondClick, true), []);
}
