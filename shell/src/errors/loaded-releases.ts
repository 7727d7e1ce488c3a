import type { Release } from '@vetportal/contract/manifest';
import type { reportUse } from '@vetportal/contract/releases';
import { sendRequest } from '../api/request';
import { getAccountStorageKey } from '../login/account-storage';
import { useLoginStore } from '../login/login-store';
import { embeddedRegistry } from '../modules/registry';

const url: typeof reportUse.path = '/api/releases/use/';
const weekMs = 7 * 24 * 3_600_000;

let loadedReleases: Release[] = [];

/** The releases whose code has run in this tab, the one mounted last first. */
export const getLoadedReleases = (): Release[] => loadedReleases;

export function rememberRelease(release: Release): void {
  const others = loadedReleases.filter(({ container }) => container !== release.container);
  loadedReleases = [release, ...others];
  // Storage may be blocked, or the connection gone. The account is then counted another time.
  countUser(release).catch(() => undefined);
}

/** Tells the portal that this account uses the release: once a week, not on each page view. */
async function countUser({ name, version }: Release): Promise<void> {
  const { token, holder } = useLoginStore.getState();
  const isApproved = holder?.audience === 'vet' || holder?.audience === 'admin';
  // A development server's build is not the release of that version.
  if (!isApproved || !embeddedRegistry.shell) return;
  const key = getAccountStorageKey(holder.account.id, `release.${name}`);
  const mark = `${version} ${Math.floor(Date.now() / weekMs)}`;
  if (localStorage.getItem(key) === mark) return;
  localStorage.setItem(key, mark);
  await sendRequest({ method: 'POST', url, body: { name, version } }, token).catch(() =>
    localStorage.removeItem(key),
  );
}
