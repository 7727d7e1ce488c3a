import * as calls from '@vetportal/contract/queries';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { toThreadListInput, type VetQueriesTab } from './VetQueriesPage.reads';

const inlineErrorOptions = {
  inlineFailure: true,
  invalidates: [calls.listVetQueries, calls.readVetThread],
};

export const useThreads = (list: List, tab: VetQueriesTab) =>
  useAnswer(calls.listVetQueries, toThreadListInput(list, tab));

export const useMenus = () => useAnswer(calls.vetQueryMenus);
export const useFollowUp = () =>
  useAction(calls.followUpQuery, {
    ...inlineErrorOptions,
    queue: ({ body }) => ({ label: `Reply: ${body.query_answer}` }),
  });
