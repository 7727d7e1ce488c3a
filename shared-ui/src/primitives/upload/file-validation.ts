import {
  fileKinds,
  fileTooLargeMessage,
  MB,
  formatFileTypeError,
  heicPictureMessage,
  type FileKind,
  type FileSizeLimits,
} from '@vetportal/contract/limits';

/** Which of `kinds` a file name's or URL's extension suggests. The server checks the content. */
export function guessFileKind(name: string, kinds: readonly FileKind[]): FileKind | undefined {
  const extension = name.split('.').at(-1)?.toLowerCase();
  return kinds.find((kind) => fileKinds[kind].extensions.some((known) => known === extension));
}

/** Checks a file's extension and size before upload, and returns the error message, if any. */
export function validateFile(
  file: File,
  kinds: readonly FileKind[],
  limits: FileSizeLimits,
): string | undefined {
  const kind = guessFileKind(file.name, kinds);
  if (kinds.includes('image') && /\.hei[cf]$/i.test(file.name)) return heicPictureMessage;
  if (!kind) return formatFileTypeError(kinds);
  if (file.size === 0) return 'The file is empty.';
  return file.size > limits[kind] ? fileTooLargeMessage : undefined;
}

export function getAcceptedExtensions(kinds: readonly FileKind[]): string {
  return kinds
    .flatMap((kind) => fileKinds[kind].extensions.map((extension) => `.${extension}`))
    .join();
}

/** "MP4, MOV, WEBM up to 2048 MB". Pictures get no limit here, because a large one is shrunk. */
export function describeKinds(kinds: readonly FileKind[], limits: FileSizeLimits): string {
  return kinds
    .map((kind) => {
      const formats = fileKinds[kind].extensions.join(', ').toUpperCase();
      return kind === 'image' ? formats : `${formats} up to ${limits[kind] / MB} MB`;
    })
    .join(' · ');
}

export function formatFileSize(bytes: number): string {
  return bytes < MB ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MB).toFixed(1)} MB`;
}
