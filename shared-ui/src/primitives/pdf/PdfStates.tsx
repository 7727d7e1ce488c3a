import { FileWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../button/Button';
import { EmptyState } from '../page';
import styles from './PdfViewer.module.css';

export const connectionErrorMessage = 'Check your connection and try again.';

export function PdfLoading(): ReactNode {
  return <div data-loading role="status" aria-label="Loading" className={styles.opening} />;
}

export function PdfError({ reason, onRetry }: { reason: string; onRetry: () => void }): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        icon={FileWarning}
        title="The document could not be opened"
        hint={reason}
        action={<Button onClick={onRetry}>Retry</Button>}
      />
    </div>
  );
}
