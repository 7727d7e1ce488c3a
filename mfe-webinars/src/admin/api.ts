import { assignWebinarSpeaker } from '@vetportal/contract/speakers';
import * as calls from '@vetportal/contract/webinars-admin';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import { refreshInterval } from '../schedule/refresh-interval';
import { toWebinarListInput } from './AdminWebinarsPage.reads';
import type { AdminTab } from './tabs';

const pollingOptions = { refetchInterval: refreshInterval };

export const useAdminWebinars = (tab: AdminTab, list: List) =>
  useAnswer(calls.listAdminWebinars, toWebinarListInput(list, tab), pollingOptions);

export const useAdminMenus = () => useAnswer(calls.adminWebinarMenus);

export const useAdminWebinar = (id: number | null) =>
  useAnswer(calls.readAdminWebinar, id === null ? null : { params: { id } }, pollingOptions);

export const useCorrectWebinar = () => useAction(calls.correctWebinar, withServerMessage);

export const useDeleteWebinar = () =>
  useAction(calls.deleteWebinar, {
    ...withServerMessage,
    invalidates: [calls.listAdminWebinars, calls.adminWebinarMenus],
  });

export const useAssignSpeaker = () =>
  useAction(assignWebinarSpeaker, {
    ...withServerMessage,
    inlineFailure: false,
    invalidates: [calls.readAdminWebinar, calls.listAdminWebinars],
  });
