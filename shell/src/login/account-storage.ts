// Unsent drafts are stored in the browser, and must be cleared before the next person uses it.

/** Modules keep an account's drafts in `localStorage` under this, followed by its id and a dot. */
const prefix = 'vetportal.account.';

export const getAccountStorageKey = (accountId: number | undefined, name: string): string =>
  `${prefix}${accountId}.${name}`;

export function clearTabStorage(): void {
  try {
    sessionStorage.clear();
  } catch {
    // If storage is blocked, there is nothing to clear.
  }
}

/** Removes every account's drafts from this device, except those of the account `keptId`. */
export function clearAccountStorage(exceptAccountId?: number): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix) && !key.startsWith(getAccountStorageKey(exceptAccountId, ''))) {
        localStorage.removeItem(key);
      }
    }
  } catch {
    // If storage is blocked, there is nothing to clear.
  }
}
