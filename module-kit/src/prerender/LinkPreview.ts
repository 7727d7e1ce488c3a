import { use } from 'react';
import type { LinkPreviewFields } from '@vetportal/contract/template';
import { PrerenderContext } from './hydration';

/** Says what chat apps and search engines show for a prerendered page. It renders nothing. */
export function LinkPreview(fields: Partial<LinkPreviewFields>): null {
  use(PrerenderContext)?.setLinkPreview?.(fields);
  return null;
}
