import type { LeaveGuard } from '@vetportal/contract/host';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardChangesPrompt } from '@vetportal/shared-ui/navigation';

const getCourseId = (search: string) => new URLSearchParams(search).get('id');

const isLeavingCourse: LeaveGuard = (from, to) =>
  from.pathname !== to?.pathname || getCourseId(from.search) !== getCourseId(to.search);

/**
 * Asks for confirmation before leaving unsaved details. Switching tabs keeps them, so it is
 * allowed.
 */
export function useUnsavedGuard(unsaved: boolean): () => void {
  return useLeaveGuard(unsaved, discardChangesPrompt, isLeavingCourse);
}
