// Both `early.ts` and the shell bundle this file.
import { getLoginFormCookie, type LoginFormOutcome } from '@vetportal/contract/login-form';

const isHttps = location.protocol === 'https:';
const cookie = getLoginFormCookie(isHttps);

/** What became of a login that was posted before any script had run. */
export function readLoginFormOutcome(): LoginFormOutcome {
  const value = new RegExp(`(?:^|; )${cookie}=([^;]+)`).exec(document.cookie)?.[1] ?? '';
  try {
    return { ...(JSON.parse(decodeURIComponent(value)) as LoginFormOutcome) };
  } catch {
    return {};
  }
}

export function deleteLoginFormOutcome(): void {
  document.cookie = `${cookie}=; path=/; max-age=0${isHttps ? '; secure' : ''}`;
}
