import { stat } from 'node:fs/promises';
import { fileKinds, fileTooLarge, wrongFileType, type FileKind } from '@vetportal/contract/limits';
import { fileTypeFromFile } from 'file-type';
import pLimit from 'p-limit';
import { TooLargeError, UnsupportedTypeError, ValidationError } from '../errors';
import { nativeWorkAtOnce } from '../threads/priority';
import { inThread } from '../threads/threads';
import type * as checks from './inspect.thread';

export interface Inspection {
  kind: FileKind;
  ending: string;
  bytes: number;
  seconds: number | null;
  /** What to store instead of the file as it came. */
  content?: Buffer;
}

const { checkDocument, measureRecording, preparePicture } = inThread<typeof checks>(
  new URL('inspect.thread.ts', import.meta.url),
);

const inTurn = pLimit(nativeWorkAtOnce);

/** Varieties that file-type tells apart, and that play or show as their parent format. */
const parentFormats: Partial<Record<string, string>> = { m4v: 'mp4', apng: 'png' };

/** Finds from its content which of `kinds` a file is, or refuses it with the cause. */
export async function inspect(path: string, kinds: readonly FileKind[]): Promise<Inspection> {
  const { size: bytes } = await stat(path);
  if (bytes === 0) throw new ValidationError('The file is empty.');
  const format = (await fileTypeFromFile(path))?.ext ?? '';
  const ending = parentFormats[format] ?? format;
  const kind = kinds.find((each) => fileKinds[each].endings.some((known) => known === ending));
  if (!kind) throw new UnsupportedTypeError(wrongFileType(kinds));
  if (bytes > fileKinds[kind].maxBytes) throw new TooLargeError(fileTooLarge);

  const file = { kind, ending, bytes, seconds: null };
  if (kind === 'image') {
    const picture = await inTurn(preparePicture, path);
    const content = Buffer.from(picture.content);
    return { ...file, ending: picture.ending, content, bytes: content.length };
  }
  if (kind === 'pdf') {
    await checkDocument(path);
    return file;
  }
  return { ...file, seconds: await measureRecording(path, kind, bytes) };
}
