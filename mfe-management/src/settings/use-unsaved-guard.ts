import type { LeaveGuard } from '@vetportal/contract/host';
import { useLeaveGuard } from '@vetportal/module-kit';

// Another tab of /management has the same path, and would lose the form just the same.
const leavesTab: LeaveGuard = (from, to) =>
  from.pathname !== to?.pathname || from.search !== to.search;

export function useUnsavedGuard(unsaved: boolean): void {
  useLeaveGuard(unsaved, 'Press OK to go back discarding any unsaved changes', leavesTab);
}
