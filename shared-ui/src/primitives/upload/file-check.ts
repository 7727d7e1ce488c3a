import {
  fileKinds,
  fileTooLarge,
  MB,
  wrongFileType,
  type FileKind,
} from '@vetportal/contract/limits';

/** Which of `kinds` a file name's or URL's extension suggests. The server checks the content. */
export function kindByName(name: string, kinds: readonly FileKind[]): FileKind | undefined {
  const ending = name.split('.').at(-1)?.toLowerCase();
  return kinds.find((kind) => fileKinds[kind].endings.some((known) => known === ending));
}

/** Checks a file's extension and size before upload, and returns the error message, if any. */
export function problemWith(file: File, kinds: readonly FileKind[]): string | undefined {
  const kind = kindByName(file.name, kinds);
  if (!kind) return wrongFileType(kinds);
  if (file.size === 0) return 'The file is empty.';
  return file.size > fileKinds[kind].maxBytes ? fileTooLarge : undefined;
}

export function acceptedEndings(kinds: readonly FileKind[]): string {
  return kinds.flatMap((kind) => fileKinds[kind].endings.map((ending) => `.${ending}`)).join();
}

/** "MP4, MOV up to 500 MB". */
export function describeKinds(kinds: readonly FileKind[]): string {
  return kinds
    .map((kind) => fileKinds[kind])
    .map(({ endings, maxBytes }) => `${endings.join(', ').toUpperCase()} up to ${maxBytes / MB} MB`)
    .join(' · ');
}

export function describeSize(bytes: number): string {
  return bytes < MB ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MB).toFixed(1)} MB`;
}
