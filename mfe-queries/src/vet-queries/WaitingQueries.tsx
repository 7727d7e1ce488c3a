import { useOffline } from '@vetportal/module-kit';
import { Chip } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from '../thread/Thread.module.css';

/** The vet's queries and replies that have not reached the portal. */
export function WaitingQueries(): ReactNode {
  const waiting = useOffline().outbox.filter(
    ({ body }) => 'query_text' in body || 'query_answer' in body,
  );
  return waiting.map(({ id, label, failure }) => (
    <article key={id} className={styles.thread} aria-label={label}>
      <Chip tone={failure ? 'error' : 'warning'}>
        {failure ? `Not sent. ${failure}` : 'Waiting to be sent'}
      </Chip>
      <p className={styles.question}>{label}</p>
    </article>
  ));
}
