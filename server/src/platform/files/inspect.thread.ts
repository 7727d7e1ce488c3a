import { stat } from 'node:fs/promises';
import { fileKinds, fileTooLarge, wrongFileType, type FileKind } from '@vetportal/contract/limits';
import { fileTypeFromFile } from 'file-type';
import { TooLargeError, UnsupportedTypeError, ValidationError } from '../errors';
import { checkDocument } from './documents';
import { preparePicture } from './pictures';
import { measureRecording } from './recordings';

export interface Inspection {
  kind: FileKind;
  ending: string;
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
  const ending = parentFormats[format] ?? format;
  const kind = kinds.find((each) => fileKinds[each].endings.some((known) => known === ending));
  if (!kind) throw new UnsupportedTypeError(wrongFileType(kinds));
  if (bytes > fileKinds[kind].maxBytes) throw new TooLargeError(fileTooLarge);

  const file = { kind, ending, bytes, seconds: null };
  if (kind === 'image') {
    const picture = await preparePicture(path);
    return { ...file, ...picture, bytes: picture.content.length };
  }
  if (kind === 'pdf') {
    await checkDocument(path);
    return file;
  }
  return { ...file, seconds: await measureRecording(path, kind, bytes) };
}
