import { Button } from 'antd';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from './EmptyState';

interface FailureProps {
  query: { error: Error | null; isFetching: boolean; refetch: () => unknown };
  title?: string;
}

/** Shows why a query failed, with a Retry button. */
export function LoadFailure({ query, title = 'Some error occurred' }: FailureProps): ReactNode {
  const retry = (
    <Button loading={query.isFetching} onClick={() => query.refetch()}>
      Retry
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title={title} hint={query.error?.message} action={retry} />
    </div>
  );
}
