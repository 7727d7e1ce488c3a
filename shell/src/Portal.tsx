import type { Host, HostActions } from '@vetportal/contract/host';
import {
  applyPublicPages,
  chooseReleases,
  getReleaseCandidates,
  rescuePath,
} from '@vetportal/contract/manifest';
import { videoLimitElementId } from '@vetportal/contract/page';
import { tokens } from '@vetportal/shared-ui/tokens';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ScrollRestoration, useLocation } from 'react-router-dom';
import { Alerts } from './alerts/Alerts';
import { Footer } from './bar/Footer';
import { getNavLinks } from './bar/links';
import { TopBar } from './bar/TopBar';
import { getVisitorPaths } from './bar/visitor-paths';
import { useBranding } from './branding/branding-store';
import { LeavePrompt } from './leave-guard/LeavePrompt';
import { ExpiredLoginDialog } from './login/ExpiredLoginDialog';
import { toLoginState, useLoginStore } from './login/login-store';
import { createHostSlots } from './modules/host-slots';
import { getRolloutBucket } from './modules/rollout';
import { TrialNotice } from './modules/TrialNotice';
import { useRegistry } from './modules/use-registry';
import { hostOffline } from './offline/host-offline';
import { useLogoutQuestion } from './offline/logout-question';
import { LogoutWarning } from './offline/LogoutWarning';
import { PagePlaceholder } from './PagePlaceholder';
import { RescuePage } from './rescue/RescuePage';
import { CurrentPage } from './routing/CurrentPage';

const maxVideoBytes =
  Number(document.getElementById(videoLimitElementId)?.getAttribute('content')) || undefined;

// These stay as `index.html` has them, so that a page which came as HTML is never moved.
const main = document.querySelector('main') as HTMLElement;
const bottom = document.querySelector('#bottom') as HTMLElement;
const spinnerOfHtml = main.querySelector('[data-opening]');

export function Portal({ actions }: { actions: HostActions }): ReactNode {
  const location = useLocation();
  const { holder, expired, resolving } = useLoginStore();
  const login = useMemo(() => toLoginState(holder, expired), [holder, expired]);
  const permissions = holder?.permissions;
  const entries = useRegistry(location.pathname);
  const bucket = getRolloutBucket(login.account?.id);
  const { audience } = login;
  const slots = useMemo(
    () => createHostSlots(entries, { bucket, audience, permissions }),
    [entries, bucket, audience, permissions],
  );
  const { name: portalName, colors, publicPages } = useBranding();
  const theme = useMemo(() => ({ ...tokens, ...colors }), [colors]);
  const host = useMemo<Host>(
    () => ({
      ...actions,
      location,
      login,
      permissions,
      theme,
      portalName,
      publicPages,
      maxVideoBytes,
      slots,
      offline: login.audience === 'vet' ? hostOffline : undefined,
    }),
    [actions, location, login, permissions, theme, portalName, publicPages, slots],
  );

  useLayoutEffect(() => spinnerOfHtml?.remove(), []);

  const releases = useMemo(
    () => applyPublicPages(chooseReleases(entries, bucket), publicPages),
    [entries, bucket, publicPages],
  );
  const withFallbacks = entries.flatMap((entry) => getReleaseCandidates(entry, bucket));
  const links = getNavLinks(releases, login.audience, permissions, login.singleSignOn);
  const { answer: confirmLogout } = useLogoutQuestion();
  const isRescuePage = location.pathname === rescuePath;

  return (
    <>
      <TopBar
        login={login}
        links={links}
        visitorPaths={getVisitorPaths(releases, location)}
        onLogOut={() => void actions.logOut()}
      />
      <TrialNotice entries={entries} />
      {createPortal(
        <>
          {resolving && <PagePlaceholder />}
          {!resolving && isRescuePage && <RescuePage login={login} permissions={permissions} />}
          {!resolving && !isRescuePage && (
            <CurrentPage
              key={login.account?.id}
              host={host}
              releases={releases}
              withFallbacks={withFallbacks}
            />
          )}
        </>,
        main,
      )}
      {createPortal(
        <>
          <Footer links={links.footer} />
          {login.expired && !isRescuePage && (
            <ExpiredLoginDialog host={host} releases={withFallbacks} />
          )}
          <LeavePrompt />
          {confirmLogout && (
            <LogoutWarning
              onLogOut={() => confirmLogout(true)}
              onClose={() => confirmLogout(false)}
            />
          )}
          <Alerts />
        </>,
        bottom,
      )}
      {/* Every page that is opened directly has the same key, so the path tells them apart. */}
      <ScrollRestoration getKey={({ key, pathname }) => key + pathname} />
    </>
  );
}
