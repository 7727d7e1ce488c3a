import type { ApiQuery } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { LoadFailure } from './LoadFailure';

interface Props<T> {
  query: ApiQuery<T>;
  /** Shown while loading, instead of the default spinner. */
  skeleton?: ReactNode;
  failureTitle?: string;
  children: (data: T) => ReactNode;
}

/** Renders a query's loading, error or loaded state. A failed refetch keeps the previous data. */
export function Answered<T>({ query, skeleton, failureTitle, children }: Props<T>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <LoadFailure query={query} title={failureTitle} />;
  return skeleton ?? <div role="status" aria-label="Loading" data-loading />;
}
