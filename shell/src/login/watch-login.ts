import { setPreloadHintCookie } from '../modules/rollout';
import { clearAccountStorage, clearTabStorage } from './account-storage';
import { deleteLoginFormOutcome, readLoginFormOutcome } from './form-outcome';
import { refreshLogin } from './login-actions';
import { loggedOut, useLoginStore } from './login-store';
import { loginStorageKey } from './storage-key';

const approvalPollMs = 15_000;
/** So that an open page learns of a corrected name, or that its account is gone. */
const accountPollMs = 120_000;

/** Keeps the login state in sync with the server and with other tabs. */
export function watchLogin(): void {
  const updateHintCookie = () => {
    const { holder } = useLoginStore.getState();
    setPreloadHintCookie(holder?.audience ?? 'visitor', holder?.account.id);
  };
  updateHintCookie();
  useLoginStore.subscribe(updateHintCookie);
  clearStorageBetweenAccounts();

  const { token: postedLoginToken } = readLoginFormOutcome();
  if (postedLoginToken) useLoginStore.setState({ token: postedLoginToken, holder: null });
  deleteLoginFormOutcome();

  window.addEventListener('storage', ({ key }) => {
    if (key !== null && key !== loginStorageKey) return;
    const { token } = useLoginStore.getState();
    void useLoginStore.persist.rehydrate();
    if (useLoginStore.getState().token !== token) useLoginStore.setState({ expired: false });
  });

  const refreshIfVisible = () => {
    if (!document.hidden) void refreshLogin();
  };
  document.addEventListener('visibilitychange', refreshIfVisible);
  setInterval(() => {
    if (useLoginStore.getState().holder?.audience === 'awaiting') refreshIfVisible();
  }, approvalPollMs);
  setInterval(refreshIfVisible, accountPollMs);

  void checkStoredLogin();
}

/** Clears drafts when the account changes. An expired login keeps its account, and its drafts. */
export function clearStorageBetweenAccounts(): void {
  useLoginStore.subscribe(({ holder }, before) => {
    const [id, previousId] = [holder?.account.id, before.holder?.account.id];
    if (id === previousId) return;
    if (previousId !== undefined) clearTabStorage();
    if (id !== undefined) clearAccountStorage(id);
  });
}

// A login that ended while the tab was closed has no input to save, so it needs no dialog.
async function checkStoredLogin(): Promise<void> {
  const { token, holder } = useLoginStore.getState();
  if (!token) return;
  // An admin's pages cannot be chosen without their permissions.
  const isUnknown = !holder || (holder.audience === 'admin' && !holder.permissions);
  if (isUnknown) useLoginStore.setState({ resolving: true });
  await refreshLogin();
  if (useLoginStore.getState().expired) useLoginStore.setState(loggedOut);
  else if (isUnknown) useLoginStore.setState({ resolving: false });
}
