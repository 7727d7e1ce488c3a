// What was typed but not sent is kept in the browser, where the next person must not find it.

/** Modules keep an account's drafts in `localStorage` under this, followed by its id and a dot. */
const prefix = 'vetportal.account.';

export const accountStorageKey = (accountId: number | undefined, name: string): string =>
  `${prefix}${accountId}.${name}`;

/** Empties this tab's own storage. */
export function clearTabStorage(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}

/** Removes every account's drafts from this device, except those of the account `keptId`. */
export function clearAccountStorage(keptId?: number): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix) && !key.startsWith(accountStorageKey(keptId, ''))) {
        localStorage.removeItem(key);
      }
    }
  } catch {
    // As above.
  }
}
