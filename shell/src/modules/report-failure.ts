import type { Release } from '@vetportal/contract/manifest';
import type * as calls from '@vetportal/contract/releases';
import { isDownloadError } from '@vetportal/module-kit/connection';
import { sendRequest } from '../api/request';
import { useLoginStore } from '../login/login-store';
import { refreshRegistry } from './registry';

const accountUrl: typeof calls.reportFailure.path = '/api/releases/failure/';
const visitorUrl: typeof calls.reportVisitorFailure.path = '/api/releases/visitor_failure/';

/** A failed download, or a call that got no response, is not the module's fault. */
export function getFailureCause(error: unknown): 'code' | 'network' {
  const hasNoResponse = (Object(error) as { status?: unknown }).status === 0;
  return isDownloadError(error) || hasNoResponse ? 'network' : 'code';
}

/** Reports the error to the server, which may roll the release back, then reloads the registry. */
export async function reportFailure({ name, version }: Release, error: unknown): Promise<void> {
  console.error(`${name} ${version} failed`, error);
  const { token } = useLoginStore.getState();
  const body = {
    name,
    version,
    cause: getFailureCause(error),
    message: String(error).slice(0, 300),
  };
  await sendRequest({ method: 'POST', url: token ? accountUrl : visitorUrl, body }, token).catch(
    () => undefined,
  );
  await refreshRegistry();
}
