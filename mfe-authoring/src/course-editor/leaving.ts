import type { LeaveGuard } from '@vetportal/contract/host';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardQuestion } from '@vetportal/shared-ui/navigation';

const idIn = (search: string) => new URLSearchParams(search).get('id');

const leavesCourse: LeaveGuard = (from, to) =>
  from.pathname !== to?.pathname || idIn(from.search) !== idIn(to.search);

/**
 * Asks for confirmation before leaving unsaved details. Switching tabs keeps them, so it is
 * allowed.
 */
export function useUnsavedGuard(unsaved: boolean): () => void {
  return useLeaveGuard(unsaved, discardQuestion, leavesCourse);
}
