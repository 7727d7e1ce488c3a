import { matchRoutes, type Release } from '@vetportal/contract/manifest';
import type * as calls from '@vetportal/contract/releases';
import { showAlert, useAlerts } from '../alerts/alert-store';
import { noConnectionMessage, sendRequest } from '../api/request';
import { useLoginStore } from '../login/login-store';
import { embeddedRegistry, refreshRegistry } from '../modules/registry';
import { describeRequestFailure, getFailureCause } from './causes';
import { getLoadedReleases } from './loaded-releases';
import { findModule, listFrames, type Frame } from './stacks';

// The contract's values are repeated under their types, because importing it would bring in yup.
const accountUrl: typeof calls.reportFailure.path = '/api/releases/failure/';
const visitorUrl: typeof calls.reportVisitorFailure.path = '/api/releases/visitor_failure/';
const maxStackFrames: typeof calls.maxStackFrames = 20;

/** So that an error in a timer or a loop does not flood the portal. */
const maxReportsInTab = { ofOneError: 10, inAll: 50 };

const faultMessage =
  'Something went wrong, so that may not have worked. Reload the page to try again.';

const reportCounts = new Map<string, number>();
const announced = new Set<string>();
/** One crash can also reject a promise of single-spa's that nothing awaits. */
const crashes = new WeakSet<object>();

/** The tab's state at the moment of an error. */
interface ErrorContext {
  pathname: string;
  releases: Release[];
  place: string;
  /** Whether the user has just clicked or tapped something. */
  followsPress: boolean;
}

/** Tells the user of an error that nothing caught, and reports it if a module is to blame. */
export async function handleUncaught(
  error: unknown,
  { pathname, releases, place, followsPress }: ErrorContext,
): Promise<void> {
  if (crashes.has(Object(error) as object)) return;
  const requestFailure = describeRequestFailure(error);
  if (requestFailure) return showAlert({ severity: 'error', message: requestFailure, seconds: 8 });

  const frames = listFrames(error, location.origin, place);
  const module = findModule(frames);
  const [release, ...earlier] = releases.filter(({ name }) => name === module);
  const isNetwork = getFailureCause(error) === 'network';
  // Firefox and Safari give a failed `fetch` no stack.
  const isBareFetchFailure = isNetwork && error instanceof TypeError && frames.length === 0;
  if (!release && !isBareFetchFailure) return;
  // Such as `play()` interrupted by `pause()`, which is what the user asked for.
  if (error instanceof DOMException && error.name === 'AbortError') return;

  const key = JSON.stringify([pathname, frames[0]]);
  // A second press of a broken button is answered too, but a timer's error does not keep returning.
  if (!announced.has(key) || followsPress) {
    announced.add(key);
    const message = isNetwork ? noConnectionMessage : faultMessage;
    // Not while it is on screen, or an error in a loop would keep replacing it.
    if (!useAlerts.getState().alerts.some((alert) => alert.message === message))
      showAlert({ severity: 'error', message, seconds: 8 });
  }
  if (release) await sendReport(release, earlier, error, frames, pathname);
}

/** Reports a release that crashed or failed to load. Its place on the page tells the user. */
export function reportCrash(release: Release, error: unknown, pathname: string): Promise<void> {
  crashes.add(Object(error) as object);
  return sendReport(release, [], error, listFrames(error, location.origin), pathname);
}

async function sendReport(
  release: Release,
  earlier: Release[],
  error: unknown,
  allFrames: Frame[],
  pathname: string,
): Promise<void> {
  const { name, version } = release;
  const frames = allFrames
    .filter(({ module }) => module === name)
    .slice(0, maxStackFrames)
    .map(({ file, line, column }) => ({ file, line, column }));
  // A development server's build is not the release of that version.
  if (!embeddedRegistry.shell || !countReport(JSON.stringify([name, version, frames[0]]))) return;

  const { token, expired } = useLoginStore.getState();
  const isLoggedIn = token !== null && !expired;
  const body = {
    name,
    version,
    earlier_versions: earlier.slice(0, 5).map((each) => each.version),
    cause: getFailureCause(error),
    message: describeError(error),
    frames,
    page: matchRoutes([release, ...getLoadedReleases()], pathname)[0]?.route.path,
  };
  const url = isLoggedIn ? accountUrl : visitorUrl;
  await sendRequest({ method: 'POST', url, body }, isLoggedIn ? token : null).catch(
    () => undefined,
  );
  // The report may have rolled the release back.
  await refreshRegistry();
}

/** Counts one report of an error, and returns whether it is within the limits. */
function countReport(key: string): boolean {
  const count = reportCounts.get(key) ?? 0;
  const total = [...reportCounts.values()].reduce((sum, each) => sum + each, 0);
  if (count >= maxReportsInTab.ofOneError || total >= maxReportsInTab.inAll) return false;
  reportCounts.set(key, count + 1);
  return true;
}

function describeError(error: unknown): string {
  const isPlainObject = typeof error === 'object' && error !== null && !('message' in error);
  const { name = 'Error', message = error } = Object(error) as Record<string, unknown>;
  const text = isPlainObject ? 'Error: an object' : `${String(name)}: ${String(message)}`;
  // The portal refuses text with a control character or half of a surrogate pair.
  return text.slice(0, 300).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}
