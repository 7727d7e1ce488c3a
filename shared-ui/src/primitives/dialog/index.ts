export { Confirm } from './Confirm';
export { Dialog, DialogActions } from './Dialog';
export { useUnsavedInput } from './unsaved-input';
