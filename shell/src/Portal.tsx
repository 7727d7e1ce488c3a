import type { Host, HostActions } from '@vetportal/contract/host';
import { chooseRelease, type RegistryEntry } from '@vetportal/contract/manifest';
import { tokens } from '@vetportal/shared-ui/tokens';
import { useMemo, type ReactNode } from 'react';
import { ScrollRestoration, useLocation } from 'react-router-dom';
import { Alerts } from './alerts/Alerts';
import { Footer } from './bar/Footer';
import { linksFor } from './bar/links';
import { TopBar } from './bar/TopBar';
import { LeavePrompt } from './leaving/LeavePrompt';
import { ExpiredLoginDialog } from './login/ExpiredLoginDialog';
import { loginStateOf, useLoginStore } from './login/login-store';
import { rolloutBucket } from './modules/rollout';
import { Screen } from './routing/Screen';

interface Props {
  actions: HostActions;
  registry: RegistryEntry[];
}

export function Portal({ actions, registry }: Props): ReactNode {
  const location = useLocation();
  const { holder, expired, settling } = useLoginStore();
  const login = useMemo(() => loginStateOf(holder, expired), [holder, expired]);
  const host = useMemo<Host>(
    () => ({ ...actions, location, login, theme: tokens }),
    [actions, location, login],
  );
  const accountId = login.account?.id;
  const releases = useMemo(
    () => registry.map((entry) => chooseRelease(entry, rolloutBucket(accountId))),
    [registry, accountId],
  );
  const links = linksFor(releases, login.audience);

  return (
    <>
      <TopBar login={login} links={links} onLogOut={() => void actions.logOut()} />
      <main id="content" tabIndex={-1}>
        {settling ? (
          <div role="status" aria-label="Loading" data-loading />
        ) : (
          <Screen key={accountId} host={host} releases={releases} />
        )}
      </main>
      <Footer links={links.footer} />
      {login.expired && <ExpiredLoginDialog host={host} releases={releases} />}
      <LeavePrompt />
      <Alerts />
      <ScrollRestoration />
    </>
  );
}
