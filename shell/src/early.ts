// A small separate script that runs long before the shell's. It fetches the page's data while the
// page's code is still downloading. A preload hint could not do that: it cannot send the token.
import './browser/polyfills';
import type { ManifestRead } from '@vetportal/contract/manifest';
import { readsElementId } from '@vetportal/contract/page';
import { prerenderedElementId } from '@vetportal/contract/template';
import { readAhead } from './api/read-ahead';
import { readLoginFormOutcome } from './login/form-outcome';
import { loginStorageKey } from './login/storage-key';
import { holdClicks } from './prerender/held-click';

function readStoredToken(): string | null {
  try {
    const stored = localStorage.getItem(loginStorageKey) ?? '{}';
    return (JSON.parse(stored) as { state?: { token?: string } }).state?.token ?? null;
  } catch {
    // Storage is blocked or corrupt, so the shell will also treat this as a visitor.
    return null;
  }
}

if (document.getElementById('portal')) {
  const { token, username } = readLoginFormOutcome();
  const readsJson = document.getElementById(readsElementId)?.getAttribute('content');
  const loginToken = token ?? readStoredToken();
  readAhead(JSON.parse(readsJson ?? '[]') as ManifestRead[], loginToken);
  // The server takes a browser that has lost its cookie for a visitor's.
  if (loginToken) document.getElementById(prerenderedElementId)?.remove();
  holdClicks();

  const usernameField = document.querySelector<HTMLInputElement>('input[name="username"]');
  if (username && usernameField) usernameField.value ||= username;
}
