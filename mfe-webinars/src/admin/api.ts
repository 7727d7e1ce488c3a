import * as calls from '@vetportal/contract/webinars-admin';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { confirmedByAnswer } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import { useUploadAction } from '@vetportal/shared-ui/upload';
import { refreshInterval } from '../schedule/refresh';

const statuses = { past: 'PAST', upcoming: 'UPCOMING', unpublished: 'UNPUBLISHED' } as const;

const followChanges = { refetchInterval: refreshInterval };

export type AdminTab = keyof typeof statuses;

export const useAdminWebinars = (tab: AdminTab, { page, search, period, chosen }: List) =>
  useAnswer(
    calls.listAdminWebinars,
    {
      query: { page },
      body: {
        status: statuses[tab],
        search,
        category: chosen('category'),
        speaker: chosen('speaker'),
        species: chosen('species'),
        show_webinar_from: period,
      },
    },
    followChanges,
  );

export const useAdminMenus = () => useAnswer(calls.adminWebinarMenus);

export const useAdminWebinar = (id: number | null) =>
  useAnswer(calls.readAdminWebinar, id === null ? null : { params: { id } }, followChanges);

export const useCorrectWebinar = () => useAction(calls.correctWebinar, confirmedByAnswer);

export const useDeleteWebinar = () =>
  useAction(calls.deleteWebinar, {
    ...confirmedByAnswer,
    changes: [calls.listAdminWebinars, calls.adminWebinarMenus],
  });

export const useUploadRecording = () => useUploadAction(calls.uploadRecording, confirmedByAnswer);
