import type { Answer } from '@vetportal/contract/call';
import type { RequestError } from '@vetportal/contract/host';
// Types only: the calls' schemas would bring yup into every page.
import type * as calls from '@vetportal/contract/login-state';
import { forgetUnconfirmed } from '../api/idempotency-keys';
import { send } from '../api/request';
import { clearAccountStorage } from './account-storage';
import { loggedOut, noteRefusedToken, useLoginStore, type Holder } from './login-store';

const refreshUrl: typeof calls.refreshLogin.path = '/api/login/login_refresh/';
const revokeUrl: typeof calls.revokeLogin.path = '/api/login/revoke/';

const vetAudiences = {
  Incomplete_Profile: 'incomplete',
  Unregistered: 'awaiting',
  registered: 'vet',
} as const;

async function holderOf(token: string): Promise<Holder> {
  const details = (await send({ method: 'GET', url: refreshUrl }, token)) as Answer<
    typeof calls.refreshLogin
  >;
  return {
    account: { id: details.id, email: details.email, name: details.full_name },
    audience: details.user_type === 'Admin' ? 'admin' : vetAudiences[details.registration_status],
    country: details.country,
  };
}

export async function logIn(token: string): Promise<void> {
  useLoginStore.setState({ token, holder: await holderOf(token), expired: false, settling: false });
}

/** Never rejects: if the server does not respond, the stored account stays as it is. */
export async function refreshLogin(): Promise<void> {
  const { token } = useLoginStore.getState();
  if (!token) return;
  try {
    const holder = await holderOf(token);
    const now = useLoginStore.getState();
    const changed = JSON.stringify(holder) !== JSON.stringify(now.holder);
    if (now.token === token && changed) useLoginStore.setState({ holder });
  } catch (error) {
    if ((error as RequestError).status === 401) noteRefusedToken(token);
  }
}

export async function logOut(leavePage: () => Promise<void>): Promise<void> {
  const { token, holder } = useLoginStore.getState();
  // Remove the token locally first, in case the server is unreachable. No page is rendered
  // meanwhile, or the current one would redirect the now logged-out user to the login page.
  useLoginStore.setState({ ...loggedOut, settling: true });
  clearAccountStorage();
  forgetUnconfirmed();
  if (token) {
    const signal = AbortSignal.timeout(5000);
    await send({ method: 'POST', url: revokeUrl, signal }, token).catch(() => undefined);
  }
  if (holder?.audience === 'admin') {
    location.assign('/api/login/logout');
    return;
  }
  await leavePage();
  useLoginStore.setState({ settling: false });
}
