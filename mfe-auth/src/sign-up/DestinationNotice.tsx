import { refreshLogin as readLogin } from '@vetportal/contract/login-state';
import { setDestination } from '@vetportal/contract/own-account';
import { readNext } from '@vetportal/contract/portal-path';
import { useAction, useAnswer, useHost } from '@vetportal/module-kit';
import { useLocation, useNavigate } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { Notice } from '@vetportal/shared-ui/page';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import styles from './SignUp.module.css';

/** Stores the URL's `next` with the account, and shows `children` if the vet has a destination. */
export function DestinationNotice({ children }: { children: ReactNode }): ReactNode {
  const { refreshLogin } = useHost();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const next = readNext(search);
  const destination = useAnswer(readLogin).data?.destination;
  const store = useAction(setDestination, { inlineFailure: true, invalidates: [readLogin] });

  function storeNext(): void {
    if (!next) return;
    store.mutate(
      { body: { destination: next } },
      {
        onSuccess({ stored }) {
          // Otherwise a reload would replace a destination chosen later on another device.
          if (stored) void navigate(pathname, { replace: true });
          // The shell learns the destination, or that the vet is already approved.
          void refreshLogin();
        },
      },
    );
  }
  const onNext = useEffectEvent(storeNext);
  useEffect(() => onNext(), [next]);

  if (next && store.error) {
    return (
      <Notice tone="error">
        <p>The link that you followed could not be saved for later. {store.error.message}</p>
        <Button className={styles.retry} onClick={storeNext}>
          Try again
        </Button>
      </Notice>
    );
  }
  return (next ?? destination) ? <Notice>{children}</Notice> : null;
}
