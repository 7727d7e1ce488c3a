import * as calls from '@vetportal/contract/management';
import type { Role } from '@vetportal/contract/permissions';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import type { Sorting } from '../users/use-sorting';

export type AdminSorting = Sorting<(typeof calls.sortableAdminFields)[number]>;

// The rows stay while the next ones load, so that a heading keeps the focus when it is pressed.
export const useAdmins = (roles: Role[], list: List, { field, descending }: AdminSorting) =>
  useAnswer(
    calls.listAdmins,
    {
      query: { page: list.page },
      body: { roles, search: list.search, show_user_from: list.period, sort_by: field, descending },
    },
    { keepPrevious: true },
  );

export const useAddAdmin = () => useAction(calls.addAdmin, withServerMessage);
export const useResendInvitation = () => useAction(calls.resendAdminInvitation, withServerMessage);
export const useWithdrawInvitation = () =>
  useAction(calls.withdrawAdminInvitation, withServerMessage);

/** One who demotes or removes themselves may no longer read the list. */
const getOptions = (affectsSelf: boolean) => ({
  ...withServerMessage,
  invalidates: affectsSelf ? [] : undefined,
});

export const useChangeRole = (isSelf: boolean) =>
  useAction(calls.changeAdminRole, getOptions(isSelf));
export const useRemoveAdmins = (includesSelf: boolean) =>
  useAction(calls.removeAdmins, getOptions(includesSelf));
