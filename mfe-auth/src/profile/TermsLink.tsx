import type { ReactNode } from 'react';

/** Opens in a new tab, so that the form and its chosen file stay as they are. */
export function TermsLink(): ReactNode {
  return (
    <a href="/privacy" target="_blank" rel="noreferrer">
      data privacy terms
    </a>
  );
}
