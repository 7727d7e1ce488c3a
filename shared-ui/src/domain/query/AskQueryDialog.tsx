import { askQuery, type SlotParams } from '@vetportal/contract/slots';
import { Extension, lazy, useExtensions, useHost } from '@vetportal/module-kit';
import { Suspense, type ReactNode } from 'react';
import styles from './AskQueryDialog.module.css';

const QueryLinkDialog = lazy(() => import('./QueryLinkDialog'));

interface Props extends Omit<SlotParams<typeof askQuery>, 'title'> {
  title?: 'Add a new query' | 'Add New Query';
}

/** Loads and shows the dialog that fills the slot `queries.ask`, or else a link to `/postQuery`. */
export function AskQueryDialog({ about, title = 'Add a new query', onClose }: Props): ReactNode {
  const { alert } = useHost();
  const [extension] = useExtensions(askQuery);
  const params = { about, title, onClose };

  function reportFailure(): void {
    alert({ severity: 'error', message: 'The query form could not be shown. Try again.' });
    onClose();
  }

  return extension ? (
    <div className={styles.anchor}>
      <Extension extension={extension} params={params} onFailure={reportFailure} />
    </div>
  ) : (
    <Suspense>
      <QueryLinkDialog {...params} />
    </Suspense>
  );
}
