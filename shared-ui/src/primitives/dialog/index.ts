export { Confirm } from './Confirm';
export { Dialog, DialogActions, DialogCloseButton } from './Dialog';
export { useUnsavedInput } from './unsaved-input';
export { Drawer } from './Drawer';
