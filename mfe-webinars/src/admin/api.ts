import * as calls from '@vetportal/contract/webinars-admin';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { confirmedByAnswer } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import { useUploadAction } from '@vetportal/shared-ui/upload';
import { refreshInterval } from '../schedule/refresh';
import { toWebinarListInput } from './AdminWebinarsPage.reads';
import type { AdminTab } from './tabs';

const followChanges = { refetchInterval: refreshInterval };

export const useAdminWebinars = (tab: AdminTab, list: List) =>
  useAnswer(calls.listAdminWebinars, toWebinarListInput(list, tab), followChanges);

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
