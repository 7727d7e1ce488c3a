import * as calls from '@vetportal/contract/queries';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { lastReplyId, type ShownThread } from '../thread/use-thread';
import { toThreadListInput, type AdminDeskTab } from './AdminDesk.reads';

const changes = [calls.listAdminQueries];
const inDialog = { inlineFailure: true, changes };

export const useThreads = (list: List, tab: AdminDeskTab) =>
  useAnswer(calls.listAdminQueries, toThreadListInput(list, tab));

export const useMenus = () => useAnswer(calls.adminQueryMenus);
export const useAnswerQuery = () => useAction(calls.answerQuery, inDialog);
export const useArchive = () => useAction(calls.archiveQueries, inDialog);
export const useRestore = () => useAction(calls.restoreQueries, inDialog);
export const useDelete = () => useAction(calls.deleteQueries, inDialog);

const success = ({ message }: { message: string }) => message;
export const usePublish = () => useAction(calls.setQueryVisibility, { ...inDialog, success });
export const useWithdraw = () => useAction(calls.setQueryVisibility, { success, changes });

/** The range of replies on screen. The server rejects an action that would affect any others. */
export const toRepliesRead = ({ thread, replies }: ShownThread) => ({
  read_from: replies[0]?.answer_id ?? 0,
  read_through: lastReplyId(thread),
});
