export { FileDrop, type FileDropProps } from './FileDrop';
export { FileField } from './FileField';
export { FilePicker } from './FilePicker';
export { UploadProgress } from './UploadProgress';
export { useUploadAction, type UploadAction } from './use-upload-action';
