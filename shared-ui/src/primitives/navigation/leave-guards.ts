import type { LeaveGuard } from '@vetportal/contract/host';

// Prompts for `useLeaveGuard`: the first for admins' forms and replies, the second for vets' forms.
export const discardChangesPrompt = 'Press OK to go back discarding any unsaved changes';
export const unsavedChangesPrompt = 'You have unsaved changes, are you sure you want to leave?';

/** Also guards query-string changes, for a form that another tab or view would unmount. */
export const leavesView: LeaveGuard = (from, to) =>
  from.pathname !== to?.pathname || from.search !== to.search;
