import type { VetWebinar } from '@vetportal/contract/webinars';
import { AskQueryDialog } from '@vetportal/shared-ui/query';
import { useState, type ReactNode } from 'react';

/** The page renders this dialog, so unsaved input survives if the card leaves the list. */
export function useQueryDialog(): { openDialog: (webinar: VetWebinar) => void; dialog: ReactNode } {
  const [webinar, setWebinar] = useState<VetWebinar>();
  const dialog = webinar && (
    <AskQueryDialog
      about={{ kind: 'webinar', id: webinar.webinar_id, title: webinar.webinar_title }}
      title={webinar.register === 'Y' ? 'Add a new query' : 'Add New Query'}
      onClose={() => setWebinar(undefined)}
    />
  );
  return { openDialog: setWebinar, dialog };
}
