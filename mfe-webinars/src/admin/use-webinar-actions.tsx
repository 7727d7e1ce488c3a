import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { lazy, useCan } from '@vetportal/module-kit';
import { useNavigate } from '@vetportal/module-kit/router';
import { Suspense, useState, type ReactNode } from 'react';
import { hasRecording } from '../overview/has-recording';
import { useAdminWebinar } from './api';
import { getWebinarTab } from './tabs';

const dialogs = {
  correct: lazy(async () => ({
    default: (await import('./CorrectDetailsDialog')).CorrectDetailsDialog,
  })),
  credit: lazy(async () => ({ default: (await import('./CreditDialog')).CreditDialog })),
  recording: lazy(async () => ({ default: (await import('./RecordingDialog')).RecordingDialog })),
  copy: lazy(async () => ({ default: (await import('./CopyDialog')).CopyDialog })),
  course: lazy(async () => ({ default: (await import('./MakeCourseDialog')).MakeCourseDialog })),
  delete: lazy(async () => ({ default: (await import('./DeleteDialog')).DeleteDialog })),
};

export interface WebinarAction {
  label: string;
  danger?: boolean;
  onClick: () => void;
}

interface WebinarActions {
  getActions: (webinar: AdminWebinar) => WebinarAction[];
  /** The open action's dialog, if any. */
  dialog: ReactNode;
}

interface ActiveDialog {
  name: keyof typeof dialogs;
  webinar: AdminWebinar;
}

/**
 * The actions that a webinar's status and the admin's role allow, for its card and its page. The
 * page renders the dialog, so unsaved input survives if another admin's change removes the card.
 */
export function useWebinarActions(onDeleted: () => void): WebinarActions {
  const navigate = useNavigate();
  const canManage = useCan('content.manage');
  const [activeDialog, setActiveDialog] = useState<ActiveDialog>();

  function getActions(webinar: AdminWebinar): WebinarAction[] {
    if (webinar.read_only_reason) return [];
    const open = (name: ActiveDialog['name']) => () => setActiveDialog({ name, webinar });
    const edit = {
      label: 'Edit',
      onClick: () => void navigate(`/createWebinar?id=${webinar.webinar_id}`),
    };
    if (!canManage) return [edit];
    const credit = { label: 'Correct credit', onClick: open('credit') };
    const actionsByTab = {
      unpublished: [edit],
      upcoming: [edit, { label: 'Correct details', onClick: open('correct') }, credit],
      past: [{ label: 'Upload webinar recording', onClick: open('recording') }, credit],
    };
    if (hasRecording(webinar) && !webinar.recording_course) {
      actionsByTab.past.push({ label: 'Make a course', onClick: open('course') });
    }
    return [
      ...actionsByTab[getWebinarTab(webinar)],
      { label: 'Copy', onClick: open('copy') },
      { label: 'Delete', danger: true, onClick: open('delete') },
    ];
  }

  const close = () => setActiveDialog(undefined);
  return {
    getActions,
    dialog: activeDialog && (
      <ActionDialog {...activeDialog} onDeleted={onDeleted} onClose={close} />
    ),
  };
}

function ActionDialog(
  props: ActiveDialog & Record<'onDeleted' | 'onClose', () => void>,
): ReactNode {
  const { name, webinar, ...callbacks } = props;
  const { data } = useAdminWebinar(webinar.webinar_id);
  const Dialog = dialogs[name];
  return (
    <Suspense>
      <Dialog webinar={data && data.revision >= webinar.revision ? data : webinar} {...callbacks} />
    </Suspense>
  );
}
