import type { HostActions, RequestError } from '@vetportal/contract/host';
import { retryChunkLoad } from '@vetportal/module-kit/retry-chunk-load';
import type { DataRouter } from 'react-router-dom';
import { showAlert } from '../alerts/alert-store';
import { refreshBranding } from '../branding/branding-store';
import { addGuard, clearGuards } from '../leave-guard/guards';
import { logIn, logOut, refreshLogin } from '../login/login-actions';
import { confirmLogout, hasUnsentCalls } from '../offline/logout-question';
import { requestOrUseDevice } from '../offline/vet-request';

export function createHostActions(router: DataRouter): HostActions {
  return {
    navigate(to, options) {
      if (typeof to === 'number') {
        void router.navigate(to);
        return;
      }
      // Changing a tab or a filter keeps the scroll position.
      const samePage = new URL(to, location.href).pathname === location.pathname;
      void router.navigate(to, { ...options, preventScrollReset: samePage });
    },
    block: addGuard,
    request: (hostRequest) =>
      requestOrUseDevice(hostRequest).catch((error: unknown) => {
        // The user's role may have changed, and with it what the screen should offer.
        if ((error as RequestError).status === 403) void refreshLogin();
        throw error;
      }),
    // Fetched on first use: most visits upload nothing.
    upload: async (...args) =>
      (await retryChunkLoad(() => import('../api/upload'))).upload(...args),
    alert: showAlert,
    logIn,
    async logOut(to = '/') {
      if (hasUnsentCalls() && !(await confirmLogout())) return;
      clearGuards();
      return logOut(() => router.navigate(to));
    },
    refreshLogin,
    refreshBranding,
  };
}
