import type { LeaveGuard } from '@vetportal/contract/host';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardQuestion } from '@vetportal/shared-ui/address';

const idIn = (search: string) => new URLSearchParams(search).get('id');

const leavesCourse: LeaveGuard = (from, to) =>
  from.pathname !== to?.pathname || idIn(from.search) !== idIn(to.search);

/** Asks before `unsaved` work is left. A change of tab keeps the details, but closes a dialog. */
export function useUnsavedGuard(unsaved: boolean, where: 'details' | 'dialog'): () => void {
  return useLeaveGuard(unsaved, discardQuestion, where === 'details' ? leavesCourse : () => true);
}
