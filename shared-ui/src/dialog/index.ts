export { Confirm } from './Confirm';
export { Dialog, DialogActions } from './Dialog';
