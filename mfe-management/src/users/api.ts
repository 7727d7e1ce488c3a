import { useQuery } from '@tanstack/react-query';
import type { ResponseOf } from '@vetportal/contract/call';
import type { RequestError } from '@vetportal/contract/host';
import * as calls from '@vetportal/contract/management';
import { useAction, useAnswer, useApi } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import { toUserListInput } from '../ManagementPage.reads';
import type { Sorting } from './use-sorting';

export const useUserFilters = () => useAnswer(calls.userFilters);

/** The response that the page has already asked for. A tab that loads later does not ask again. */
export function usePageUserFilters() {
  const api = useApi();
  return useQuery<ResponseOf<typeof calls.userFilters>, RequestError>({
    queryKey: [calls.userFilters.path, undefined],
    queryFn: ({ signal }) => api(calls.userFilters, undefined, { signal }),
    refetchOnMount: false,
  });
}

// The rows stay while the next ones load, so that a heading keeps the focus when it is pressed.
export const useUsers = (status: calls.UserStatus, list: List, sorting: Sorting) =>
  useAnswer(calls.listUsers, toUserListInput(status, list, sorting), { keepPrevious: true });

export const useProfile = (id: number) => useAnswer(calls.readUser, { params: { id } });

export const useDecideRegistrations = () => useAction(calls.decideRegistrations, withServerMessage);
export const useDecideChange = () => useAction(calls.decideChange, withServerMessage);
export const useCorrectVet = () => useAction(calls.correctVet, withServerMessage);
export const useSuspendVets = () => useAction(calls.suspendVets, withServerMessage);
export const useDeleteVets = () => useAction(calls.deleteVets, withServerMessage);
