import type { VetWebinar } from '@vetportal/contract/webinars';
import { lazy } from '@vetportal/module-kit';
import { Suspense, useState, type ReactNode } from 'react';

const AskQueryDialog = lazy(async () => ({
  default: (await import('@vetportal/shared-ui/query')).AskQueryDialog,
}));

/** The page renders this dialog, so unsaved input survives if the card leaves the list. */
export function useQueryDialog(): { openDialog: (webinar: VetWebinar) => void; dialog: ReactNode } {
  const [webinar, setWebinar] = useState<VetWebinar>();
  const dialog = webinar && (
    <Suspense>
      <AskQueryDialog
        about={{ kind: 'webinar', id: webinar.webinar_id, title: webinar.webinar_title }}
        title={webinar.register === 'Y' ? 'Add a new query' : 'Add New Query'}
        onClose={() => setWebinar(undefined)}
      />
    </Suspense>
  );
  return { openDialog: setWebinar, dialog };
}
