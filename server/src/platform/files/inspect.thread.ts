import { stat } from 'node:fs/promises';
import {
  fileKinds,
  fileTooLargeMessage,
  formatFileTypeError,
  type FileKind,
} from '@vetportal/contract/limits';
import { fileTypeFromFile } from 'file-type';
import { TooLargeError, UnsupportedTypeError, ValidationError } from '../errors';
import { assertReadablePdf } from './pdf-validation';
import { preparePicture } from './pictures';
import { measureRecording } from './recordings';

export interface Inspection {
  kind: FileKind;
  extension: string;
  bytes: number;
  seconds: number | null;
  /** What to store instead of the uploaded bytes. */
  content?: Uint8Array;
}

/** Variants that file-type distinguishes, but that play or show as their parent format. */
const parentFormats: Partial<Record<string, string>> = { m4v: 'mp4', apng: 'png' };

export async function inspectFile(path: string, kinds: readonly FileKind[]): Promise<Inspection> {
  const { size: bytes } = await stat(path);
  if (bytes === 0) throw new ValidationError('The file is empty.');
  const format = (await fileTypeFromFile(path))?.ext ?? '';
  const extension = parentFormats[format] ?? format;
  const kind = kinds.find((each) =>
    fileKinds[each].extensions.some((known) => known === extension),
  );
  if (!kind) throw new UnsupportedTypeError(formatFileTypeError(kinds));
  if (bytes > fileKinds[kind].maxBytes) throw new TooLargeError(fileTooLargeMessage);

  const file = { kind, extension, bytes, seconds: null };
  if (kind === 'image') {
    const picture = await preparePicture(path);
    return { ...file, ...picture, bytes: picture.content.length };
  }
  if (kind === 'pdf') {
    await assertReadablePdf(path);
    return file;
  }
  return { ...file, seconds: await measureRecording(path, kind, bytes) };
}
