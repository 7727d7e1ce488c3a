import * as calls from '@vetportal/contract/queries';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { threadFiltersOf } from '../thread/filters';

const inline = { inlineFailure: true, changes: [calls.listVetQueries] };

export const useThreads = (list: List, tab: 'all_queries' | 'my_queries') =>
  useAnswer(calls.listVetQueries, {
    query: { page: list.page },
    body: { ...threadFiltersOf(list), query_type: tab },
  });

export const useMenus = () => useAnswer(calls.vetQueryMenus);
export const useFollowUp = () => useAction(calls.followUpQuery, inline);

export const useAsk = () =>
  useAction(calls.askGeneralQuery, { ...inline, success: 'Query posted successfully' });
