import * as calls from '@vetportal/contract/webinars-admin';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { useUploadAction } from '@vetportal/shared-ui/upload';

/** For an action that a dialog or a form makes, and whose answer says what was done. */
export const confirmedInDialog = {
  seconds: 5,
  inlineFailure: true,
  success: ({ message }: { message: string }) => message,
};

const statuses = { past: 'PAST', upcoming: 'UPCOMING', unpublished: 'UNPUBLISHED' } as const;

export type AdminTab = keyof typeof statuses;

export const useAdminWebinars = (tab: AdminTab, { page, search, period, chosen }: List) =>
  useAnswer(calls.listAdminWebinars, {
    query: { page },
    body: {
      status: statuses[tab],
      search,
      category: chosen('category'),
      speaker: chosen('speaker'),
      species: chosen('species'),
      show_webinar_from: period,
    },
  });

export const useAdminMenus = () => useAnswer(calls.adminWebinarMenus);

export const useAdminWebinar = (id: number | null) =>
  useAnswer(calls.readAdminWebinar, id === null ? null : { params: { id } });

export const useCorrectWebinar = () => useAction(calls.correctWebinar, confirmedInDialog);

export const useDeleteWebinar = () =>
  useAction(calls.deleteWebinar, {
    ...confirmedInDialog,
    changes: [calls.listAdminWebinars, calls.adminWebinarMenus],
  });

export const useUploadRecording = () => useUploadAction(calls.uploadRecording, confirmedInDialog);
