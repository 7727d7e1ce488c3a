import { showAlert } from '../alerts/alert-store';
import { noConnectionMessage } from '../api/request';
import { getLoadedReleases } from './loaded-releases';

/** Long enough for a handler that first awaits a call. */
const pressWindowMs = 3000;

let lastPressTime = 0;

/** Handles what no code caught, in event handlers, timers and promises. */
export function watchErrors(): void {
  addEventListener('click', () => (lastPressTime = Date.now()), { capture: true });
  addEventListener('error', ({ error, filename, lineno, colno }) => {
    // Null for another origin's script, and for notices such as ResizeObserver's.
    if (error !== null) handleError(error, `@${filename}:${lineno}:${colno}`);
  });
  addEventListener('unhandledrejection', ({ reason }) => handleError(reason, ''));
}

/** `place` stands in for the stack of a thrown value that has none. */
function handleError(error: unknown, place: string): void {
  const context = {
    pathname: location.pathname,
    releases: getLoadedReleases(),
    place,
    followsPress: Date.now() - lastPressTime < pressWindowMs,
  };
  import('./reporter').then(
    ({ handleUncaught }) => handleUncaught(error, context),
    () => showAlert({ severity: 'error', message: noConnectionMessage, seconds: 8 }),
  );
}
