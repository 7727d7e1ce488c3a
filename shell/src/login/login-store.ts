import type { Audience } from '@vetportal/contract/audience';
import { getCountryFromHostname, type Country } from '@vetportal/contract/countries';
import type { Account, LoginState } from '@vetportal/contract/host';
import type { Permission } from '@vetportal/contract/permissions';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { loginStorageKey } from './storage-key';

/** The token's account, as the server last reported it. Persisted, so a page load need not wait. */
export interface TokenOwner extends Pick<LoginState, 'role' | 'adminCountries' | 'singleSignOn'> {
  account: Account;
  audience: Audience;
  country: Country | null;
  permissions?: readonly Permission[];
}

interface LoginStore {
  token: string | null;
  /** This key is persisted in `localStorage`, so renaming it would affect existing logins. */
  holder: TokenOwner | null;
  expired: boolean;
  /** The current user is not yet known, so no page can be chosen. */
  resolving: boolean;
}

export const loggedOut: LoginStore = {
  token: null,
  holder: null,
  expired: false,
  resolving: false,
};

export const useLoginStore = create<LoginStore>()(
  persist(() => loggedOut, {
    name: loginStorageKey,
    partialize: ({ token, holder }) => ({ token, holder }),
  }),
);

/** Marks the login as expired, unless the 401 was a late response for an older token. */
export function markTokenExpired(token: string): void {
  if (useLoginStore.getState().token === token) useLoginStore.setState({ expired: true });
}

export function toLoginState(holder: TokenOwner | null, expired: boolean): LoginState {
  return {
    audience: holder?.audience ?? 'visitor',
    account: holder?.account ?? null,
    country: holder?.country ?? getCountryFromHostname(location.hostname),
    expired: expired && holder !== null,
    role: holder?.role,
    adminCountries: holder?.adminCountries,
    singleSignOn: holder?.singleSignOn,
  };
}
