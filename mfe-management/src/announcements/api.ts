import * as calls from '@vetportal/contract/announcements';
import type { ResponseOf } from '@vetportal/contract/call';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage, withSuccessAlert } from '@vetportal/shared-ui/action';
import { pluralize } from '@vetportal/shared-ui/format';

// Polled, to show the progress of sending.
export const useMailings = (page: number) =>
  useAnswer(calls.listMailings, { query: { page } }, { refetchInterval: 5000 });

export const useAnnouncementCourses = (search: string) =>
  useAnswer(
    calls.listAnnouncementCourses,
    { query: { search: search ? [search] : [] } },
    { keepPrevious: true },
  );

export const useAnnouncementPreview = (body: calls.Announcement) =>
  useAnswer(calls.previewAnnouncement, { body });

export const useSendAnnouncement = () =>
  useAction(calls.sendAnnouncement, {
    ...withSuccessAlert(
      ({ recipients }: ResponseOf<typeof calls.sendAnnouncement>) =>
        `The announcement is queued for ${pluralize(recipients, 'vet')}`,
    ),
    invalidates: [calls.listMailings],
  });

export const useSendTest = () =>
  useAction(calls.sendTestAnnouncement, { ...withServerMessage, invalidates: [] });

export const useStopMailing = () => useAction(calls.stopMailing, withServerMessage);

export const useResumeMailing = () => useAction(calls.resumeMailing, withServerMessage);
