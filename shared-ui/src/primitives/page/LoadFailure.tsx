import { isRequestError } from '@vetportal/module-kit';
import { CloudOff, FileX, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../button/Button';
import { EmptyState } from './EmptyState';
import { LinkButton } from './LinkButton';

export interface MissingProps {
  /** The title when the thing does not exist, such as "This course is no longer available". */
  missingTitle?: string;
  /** Where to go on from something that is missing or forbidden. The default is the home page. */
  wayOn?: { label: string; to: string };
}

interface FailureProps extends MissingProps {
  query: { error: Error | null; isFetching: boolean; refetch: () => unknown };
  title?: string;
}

/** Whether the server said that the thing is gone or forbidden, which no retry changes. */
export function isMissingOrForbidden(error: unknown): boolean {
  return isRequestError(error) && (error.status === 403 || error.status === 404);
}

/** Shows why a query failed, with a Retry button where trying again can help. */
export function LoadFailure({
  query,
  title = 'Some error occurred',
  missingTitle = 'This is no longer available',
  wayOn = { label: 'Go to the home page', to: '/' },
}: FailureProps): ReactNode {
  const { error } = query;
  const status = isRequestError(error) ? error.status : undefined;
  const link = <LinkButton to={wayOn.to}>{wayOn.label}</LinkButton>;
  const retry = (
    <Button loading={query.isFetching} onClick={() => query.refetch()}>
      Retry
    </Button>
  );
  return (
    <div role="alert">
      {status === 404 ? (
        <EmptyState
          icon={FileX}
          title={missingTitle}
          hint="It may have been withdrawn or deleted, or the link may be wrong."
          action={link}
        />
      ) : status === 403 ? (
        <EmptyState
          icon={Lock}
          title="This is not open to you"
          hint={error?.message}
          action={link}
        />
      ) : (
        <EmptyState
          icon={CloudOff}
          title={status === 0 ? 'This needs a connection' : title}
          hint={error?.message}
          action={retry}
        />
      )}
    </div>
  );
}
