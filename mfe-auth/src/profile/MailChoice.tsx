import { readSubscription, setSubscription } from '@vetportal/contract/bulk-mail';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { InlineLoadFailure, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './MailChoice.module.css';

export function MailChoice(): ReactNode {
  const subscription = useAnswer(readSubscription);
  const save = useAction(setSubscription, {
    success: ({ subscribed }) => (subscribed ? 'You are subscribed' : 'You have unsubscribed'),
    invalidates: [readSubscription],
  });
  const subscribed = (save.isPending ? save.variables.body : subscription.data)?.subscribed;

  return (
    <Panel title="E-mail">
      <label className={styles.choice}>
        <input
          type="checkbox"
          checked={subscribed ?? false}
          disabled={subscribed === undefined}
          onChange={({ target }) => {
            if (!save.isPending) save.mutate({ body: { subscribed: target.checked } });
          }}
        />
        Send me announcements and reminders to learn
      </label>
      <InlineLoadFailure query={subscription}>Your choice could not be loaded.</InlineLoadFailure>
      <p className={styles.note}>
        You always get one-time codes, certificates, replies to your queries, and mail about
        webinars that you have enrolled in.
      </p>
    </Panel>
  );
}
