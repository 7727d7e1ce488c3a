import type { ResponseOf } from '@vetportal/contract/call';
import type { RequestError } from '@vetportal/contract/host';
// Types only: the calls' schemas would bring yup into every page.
import type * as calls from '@vetportal/contract/login-state';
import { clearIdempotencyKeys } from '../api/idempotency-keys';
import { sendRequest } from '../api/request';
import { deleteAccountStores } from '../offline/stores/databases';
import { clearAccountStorage } from './account-storage';
import { noteDestination } from './destination-store';
import { loggedOut, markTokenExpired, useLoginStore, type TokenOwner } from './login-store';

const refreshUrl: typeof calls.refreshLogin.path = '/api/login/login_refresh/';
const revokeUrl: typeof calls.revokeLogin.path = '/api/login/revoke/';

const vetAudiences = {
  Incomplete_Profile: 'incomplete',
  Unregistered: 'awaiting',
  registered: 'vet',
} as const;

async function fetchTokenOwner(token: string): Promise<TokenOwner> {
  const details = (await sendRequest({ method: 'GET', url: refreshUrl }, token)) as ResponseOf<
    typeof calls.refreshLogin
  >;
  noteDestination(details.id, details.destination);
  return {
    account: { id: details.id, email: details.email, name: details.full_name },
    audience: details.user_type === 'Admin' ? 'admin' : vetAudiences[details.registration_status],
    country: details.country,
    role: details.role ?? undefined,
    adminCountries: details.admin_countries,
    permissions: details.permissions,
    singleSignOn: details.single_sign_on,
  };
}

export async function logIn(token: string): Promise<void> {
  useLoginStore.setState({
    token,
    holder: await fetchTokenOwner(token),
    expired: false,
    resolving: false,
  });
}

/** Never rejects: if the server does not respond, the stored account stays as it is. */
export async function refreshLogin(): Promise<void> {
  const { token } = useLoginStore.getState();
  if (!token) return;
  try {
    const holder = await fetchTokenOwner(token);
    const current = useLoginStore.getState();
    const changed = JSON.stringify(holder) !== JSON.stringify(current.holder);
    if (current.token === token && changed) useLoginStore.setState({ holder });
  } catch (error) {
    if ((error as RequestError).status === 401) markTokenExpired(token);
  }
}

export async function logOut(leavePage: () => Promise<void>): Promise<void> {
  const { token, holder } = useLoginStore.getState();
  // Remove the token locally first, in case the server is unreachable. No page is rendered
  // meanwhile, or the current one would redirect the now logged-out user to the login page.
  useLoginStore.setState({ ...loggedOut, resolving: true });
  clearAccountStorage();
  clearIdempotencyKeys();
  // Not awaited, since a tab that is frozen in the background delays the deletion.
  if (holder) deleteAccountStores(holder.account.id).catch(() => undefined);
  if (token) {
    const signal = AbortSignal.timeout(5000);
    await sendRequest({ method: 'POST', url: revokeUrl, signal }, token).catch(() => undefined);
  }
  if (holder?.audience === 'admin') {
    location.assign('/api/login/logout');
    return;
  }
  await leavePage();
  useLoginStore.setState({ resolving: false });
}
