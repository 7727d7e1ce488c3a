import * as calls from '@vetportal/contract/queries';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { getLastReplyId, type ThreadView } from '../thread/use-thread';
import { toThreadListInput, type AdminQueriesTab } from './AdminQueriesPage.reads';

const threadListCalls = [calls.listAdminQueries];
const dialogOptions = { inlineFailure: true, invalidates: threadListCalls };

export const useThreads = (list: List, tab: AdminQueriesTab) =>
  useAnswer(calls.listAdminQueries, toThreadListInput(list, tab));

export const useMenus = () => useAnswer(calls.adminQueryMenus);
export const useAnswerQuery = () => useAction(calls.answerQuery, dialogOptions);
export const useArchiveQueries = () => useAction(calls.archiveQueries, dialogOptions);
export const useRestoreQueries = () => useAction(calls.restoreQueries, dialogOptions);
export const useDeleteQueries = () => useAction(calls.deleteQueries, dialogOptions);

const getServerMessage = ({ message }: { message: string }) => message;
export const useMakeQueryPublic = () =>
  useAction(calls.setQueryVisibility, { ...dialogOptions, success: getServerMessage });
export const useMakeQueryPrivate = () =>
  useAction(calls.setQueryVisibility, { success: getServerMessage, invalidates: threadListCalls });

export const useSetPublicPhotos = () =>
  useAction(calls.setPublicPhotos, { success: getServerMessage, invalidates: threadListCalls });

/** The range of replies on screen. The server rejects an action that would affect any others. */
export const toReadRange = ({ thread, replies }: ThreadView) => ({
  read_from: replies[0]?.answer_id ?? 0,
  read_through: getLastReplyId(thread),
});
