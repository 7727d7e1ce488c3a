// Phones may reload a tab while the user checks their email, so unfinished steps are saved in
// sessionStorage. That is cleared with the tab, which suits a shared computer. Passwords are never
// saved.

const toStorageKey = (name: string) => `vetportal.auth.${name}`;

export function readSessionItem(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(toStorageKey(name)) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the item. */
export function writeSessionItem(name: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(toStorageKey(name));
    else sessionStorage.setItem(toStorageKey(name), JSON.stringify(value));
  } catch {
    // If storage is blocked, the flow still works, but does not survive a reload.
  }
}
