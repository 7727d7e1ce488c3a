import type { ReactNode } from 'react';

/** The same loading state as in `index.html`, so that the layout does not shift on start-up. */
export function PagePlaceholder({ heading }: { heading?: string }): ReactNode {
  return (
    <div data-opening>
      {/* Hidden from screen readers, which announce the page's real heading when it gets focus. */}
      {heading && <h1 aria-hidden="true">{heading}</h1>}
      <div role="status" aria-label="Loading" data-loading />
    </div>
  );
}
