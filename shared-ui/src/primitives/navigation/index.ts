export { parseId } from './ids';
export { discardChangesPrompt, leavesView, unsavedChangesPrompt } from './leave-guards';
