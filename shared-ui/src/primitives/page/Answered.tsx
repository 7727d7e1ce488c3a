import type { ApiQuery } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { isMissingOrForbidden, LoadFailure, type MissingProps } from './LoadFailure';

interface Props<T> extends MissingProps {
  query: ApiQuery<T>;
  /** Shown while loading, instead of the default spinner. */
  skeleton?: ReactNode;
  failureTitle?: string;
  children: (data: T) => ReactNode;
}

/**
 * Renders a query's loading, error or loaded state. A failed refetch keeps the previous data, so that
 * a form keeps its input. With a `missingTitle`, data that has been deleted or forbidden is dropped.
 */
export function Answered<T>({
  query,
  skeleton,
  failureTitle,
  children,
  ...missing
}: Props<T>): ReactNode {
  const isGone = missing.missingTitle && isMissingOrForbidden(query.error);
  if (query.data !== undefined && !isGone) return children(query.data);
  if (query.error) return <LoadFailure query={query} title={failureTitle} {...missing} />;
  return skeleton ?? <div role="status" aria-label="Loading" data-loading />;
}
