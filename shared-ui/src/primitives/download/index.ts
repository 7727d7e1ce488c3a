export { DownloadButton } from './DownloadButton';
export { saveFile } from './save-file';
