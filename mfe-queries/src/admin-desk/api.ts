import * as calls from '@vetportal/contract/queries';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { threadFiltersOf } from '../thread/filters';
import { lastReplyId, type ShownThread } from '../thread/use-thread';

const changes = [calls.listAdminQueries];
const inDialog = { inlineFailure: true, changes };

export const useThreads = (list: List, tab: calls.QueryStatus) =>
  useAnswer(calls.listAdminQueries, {
    query: { page: list.page },
    body: { ...threadFiltersOf(list), query_type: tab, query_visibilty: list.chosen('visibility') },
  });

export const useMenus = () => useAnswer(calls.adminQueryMenus);
export const useAnswerQuery = () => useAction(calls.answerQuery, inDialog);
export const useArchive = () => useAction(calls.archiveQueries, inDialog);
export const useRestore = () => useAction(calls.restoreQueries, inDialog);
export const useDelete = () => useAction(calls.deleteQueries, inDialog);

const success = ({ message }: { message: string }) => message;
export const usePublish = () => useAction(calls.setQueryVisibility, { ...inDialog, success });
export const useWithdraw = () => useAction(calls.setQueryVisibility, { success, changes });

/** Tells the server which replies are on screen, so that it acts on no others. */
export const toRepliesRead = ({ thread, replies }: ShownThread) => ({
  read_from: replies[0]?.answer_id ?? 0,
  read_through: lastReplyId(thread),
});
