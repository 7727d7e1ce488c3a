import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from '../controls.module.css';

/** `nextStep` is where to send a vet for whom this page opens on approval. */
export function NoDataNotice({ nextStep }: { nextStep?: string }): ReactNode {
  return (
    <div className={styles.notice}>
      <Inbox size={40} strokeWidth={1.5} />
      <h1>No data</h1>
      <p>
        {nextStep
          ? 'This page opens once your registration is complete and approved.'
          : 'There is nothing on this page for your account.'}
      </p>
      <Link className={styles.button} to={nextStep ?? '/'}>
        {nextStep ? 'See your next step' : 'Go to the home page'}
      </Link>
    </div>
  );
}
