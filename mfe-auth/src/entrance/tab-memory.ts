// Phones reload a tab while its owner looks at their mail, so a step half done is kept here. It
// goes with the tab, which suits a shared computer. Passwords are never kept.

const keyOf = (name: string) => `vetportal.auth.${name}`;

export function recall(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

/** With null, forgets. */
export function remember(name: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(keyOf(name));
    else sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Where storage is blocked, everything but a reload still works.
  }
}
