import type { AnswerQuery } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { LoadFailure } from './EmptyState';

interface Props<T> {
  query: AnswerQuery<T>;
  /** What stands in while it loads, if not the usual spinner. */
  skeleton?: ReactNode;
  failureTitle?: string;
  children: (answer: T) => ReactNode;
}

/** The loading, failed and loaded states of one call. A failed refresh keeps what was shown. */
export function Answered<T>({ query, skeleton, failureTitle, children }: Props<T>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <LoadFailure query={query} title={failureTitle} />;
  return skeleton ?? <div role="status" aria-label="Loading" data-loading />;
}
