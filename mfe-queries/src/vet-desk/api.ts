import * as calls from '@vetportal/contract/queries';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { toThreadListInput, type VetDeskTab } from './VetDesk.reads';

const inline = { inlineFailure: true, changes: [calls.listVetQueries] };

export const useThreads = (list: List, tab: VetDeskTab) =>
  useAnswer(calls.listVetQueries, toThreadListInput(list, tab));

export const useMenus = () => useAnswer(calls.vetQueryMenus);
export const useFollowUp = () => useAction(calls.followUpQuery, inline);

export const useAsk = () =>
  useAction(calls.askGeneralQuery, { ...inline, success: 'Query posted successfully' });
