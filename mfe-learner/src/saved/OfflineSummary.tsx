import { useOffline } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

/** Leads to the Saved page while there is no connection, or something is unsent. */
export function OfflineSummary(): ReactNode {
  const { connected, outbox } = useOffline();
  const refused = outbox.filter(({ failure }) => failure).length;
  if (connected && outbox.length === 0) return null;
  const unsent = refused
    ? `The portal refused ${pluralize(refused, 'change')}. `
    : `Waiting to be sent: ${pluralize(outbox.length, 'change')}. `;
  return (
    <Notice tone={refused ? 'warning' : 'info'}>
      {!connected && 'With no connection, this page is as you last saw it. '}
      {outbox.length > 0 && unsent}
      <Link to="/saved">Open Saved</Link>
    </Notice>
  );
}
