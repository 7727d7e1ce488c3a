import type { LeaveGuard } from '@vetportal/contract/host';

// The questions for `useLeaveGuard`: the first on admins' forms and replies, the second on vets' own.
export const discardQuestion = 'Press OK to go back discarding any unsaved changes';
export const unsavedQuestion = 'You have unsaved changes, are you sure you want to leave?';

/** For a form that another tab or view at the same path would replace too. */
export const leavesView: LeaveGuard = (from, to) =>
  from.pathname !== to?.pathname || from.search !== to.search;
