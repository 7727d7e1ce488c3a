// A small separate script that runs long before the shell's. It fetches the page's data while the
// page's code is still downloading. A preload hint could not do that: it cannot send the token.
// It then starts the shell, once a page that needs no React has been painted.
import './browser/polyfills';
import type { ManifestRead } from '@vetportal/contract/manifest';
import { readsElementId } from '@vetportal/contract/page';
import {
  laterAttribute,
  prerenderedElementId,
  vetTemplateElementId,
} from '@vetportal/contract/template';
import { readAhead } from './api/read-ahead';
import { isSupported } from './browser/is-supported';
import { readLoginFormOutcome } from './login/form-outcome';
import type { TokenOwner } from './login/login-store';
import { loginStorageKey } from './login/storage-key';
import { fillVetPage } from './prerender/fill-vet-page';
import { deferClicks } from './prerender/deferred-click';

/** React could show no data sooner either, but it brings the top bar and what is kept offline. */
const maxWaitMs = 3000;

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

const { token: postedToken, username } = readLoginFormOutcome();
const { token = null, holder }: StoredLogin = postedToken
  ? { token: postedToken }
  : readStoredLogin();

/** A call that has been started is not made again. */
function startReads(): void {
  const readsJson = document.getElementById(readsElementId)?.getAttribute('content');
  readAhead(JSON.parse(readsJson ?? '[]') as ManifestRead[], token);
}

async function showPage(): Promise<void> {
  // The server takes a browser that has lost its cookie for a visitor's.
  if (token) document.getElementById(prerenderedElementId)?.remove();
  if (token && holder?.audience === 'vet') await fillVetPage(token, holder.country);
  if (!document.getElementById(prerenderedElementId)) return;
  deferClicks();
  const usernameField = document.querySelector<HTMLInputElement>('input[name="username"]');
  if (username && usernameField) usernameField.value ||= username;
  if (!document.hidden)
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function startShell(): void {
  document.getElementById(vetTemplateElementId)?.remove();
  for (const template of document.querySelectorAll<HTMLTemplateElement>(`[${laterAttribute}]`))
    template.replaceWith(template.content);
}

function openPage(): void {
  startReads();
  void Promise.race([showPage(), new Promise((resolve) => setTimeout(resolve, maxWaitMs))]).finally(
    startShell,
  );
}

if (isSupported()) {
  // This script may run while the HTML is still arriving.
  startReads();
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', openPage);
  else openPage();
}
