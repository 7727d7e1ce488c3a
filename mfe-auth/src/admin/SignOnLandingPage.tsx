import { encodeCall, type ResponseOf } from '@vetportal/contract/call';
import { readUserInfo } from '@vetportal/contract/credentials';
import type { RequestError } from '@vetportal/contract/host';
import { useHost } from '@vetportal/module-kit';
import { Navigate } from '@vetportal/module-kit/router';
import { LoadFailure, Page } from '@vetportal/shared-ui/page';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { RedirectToNext } from './RedirectToNext';

/** The last step of single sign-on: exchanges its single-use cookie for a login token. */
export default function SignOnLandingPage(): ReactNode {
  const { request, logIn, login } = useHost();
  const [outcome, setOutcome] = useState<'in' | RequestError>();
  const token = useRef<string>(undefined);

  const redeem = useCallback(async () => {
    // Anonymous, so that the server uses the cookie and not an earlier login in this browser.
    const call = { ...encodeCall(readUserInfo), anonymous: true };
    token.current ??= ((await request(call)) as ResponseOf<typeof readUserInfo>)[0]?.token;
    await logIn(token.current ?? '');
    return 'in' as const;
  }, [request, logIn]);

  useEffect(() => {
    if (!outcome) redeem().then(setOutcome, setOutcome);
  }, [outcome, redeem]);

  if (!outcome) return <div role="status" aria-label="Loading" data-loading />;
  if (outcome === 'in' || login.audience === 'admin') return <RedirectToNext />;
  if (outcome.status !== 0) return <Navigate to="/login" replace />;
  const refetch = () => {
    setOutcome(undefined);
  };
  return (
    <Page width="narrow" title="Admin Login">
      <LoadFailure query={{ error: outcome, isFetching: false, refetch }} />
    </Page>
  );
}
