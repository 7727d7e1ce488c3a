// A small separate script that runs long before the shell's. It fetches the page's data while the
// page's code is still downloading. A preload hint could not do that: it cannot send the token.
import './browser/polyfills';
import type { ManifestRead } from '@vetportal/contract/manifest';
import { readsElementId } from '@vetportal/contract/page';
import { preloadsElementId, prerenderedElementId } from '@vetportal/contract/template';
import { readAhead } from './api/read-ahead';
import { readLoginFormOutcome } from './login/form-outcome';
import type { TokenOwner } from './login/login-store';
import { loginStorageKey } from './login/storage-key';
import { fillVetPage } from './prerender/fill-vet-page';
import { holdClicks } from './prerender/held-click';
import { announceFilling } from './prerender/wait-for-vet-page';

interface StoredLogin {
  token?: string | null;
  holder?: TokenOwner | null;
}

function readStoredLogin(): StoredLogin {
  try {
    const stored = localStorage.getItem(loginStorageKey) ?? '{}';
    return (JSON.parse(stored) as { state?: StoredLogin }).state ?? {};
  } catch {
    // Storage is blocked or corrupt, so the shell will also treat this as a visitor.
    return {};
  }
}

function startPreloads(): void {
  const preloads = document.getElementById(preloadsElementId) as HTMLTemplateElement | null;
  preloads?.replaceWith(preloads.content);
}

if (document.getElementById('portal')) {
  const { token, username } = readLoginFormOutcome();
  const readsJson = document.getElementById(readsElementId)?.getAttribute('content');
  const stored = readStoredLogin();
  const loginToken = token ?? stored.token ?? null;
  readAhead(JSON.parse(readsJson ?? '[]') as ManifestRead[], loginToken);
  // The server takes a browser that has lost its cookie for a visitor's.
  if (loginToken) document.getElementById(prerenderedElementId)?.remove();
  holdClicks();
  const vet = !token && stored.holder?.audience === 'vet' ? stored.holder : undefined;
  const filled = vet && loginToken ? fillVetPage(loginToken, vet.country) : undefined;
  void announceFilling(filled).then(startPreloads);

  const usernameField = document.querySelector<HTMLInputElement>('input[name="username"]');
  if (username && usernameField) usernameField.value ||= username;
}
