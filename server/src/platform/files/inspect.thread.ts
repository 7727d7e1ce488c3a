import { stat } from 'node:fs/promises';
import {
  fileKinds,
  fileTooLargeMessage,
  formatFileTypeError,
  heicPictureMessage,
  type FileKind,
  type FileSizeLimits,
} from '@vetportal/contract/limits';
import { TooLargeError, UnsupportedTypeError, ValidationError } from '../errors';
import { detectExtension } from './file-format';
import { measureMp3 } from './mp3-length';
import { assertReadablePdf } from './pdf-validation';
import { preparePicture } from './pictures';
import { inspectRecording } from './recordings';

export { makeThumbnail, resizeToWebp } from './pictures';

export interface Inspection {
  kind: FileKind;
  extension: string;
  bytes: number;
  seconds: number | null;
  /** What to store instead of the uploaded bytes. */
  content?: Uint8Array;
  needsConversion?: boolean;
}

export interface UploadRules {
  limits: FileSizeLimits;
  /** Whether a video that phones cannot play will be converted, and so is welcome. */
  canConvert: boolean;
}

export async function inspectFile(
  path: string,
  kinds: readonly FileKind[],
  { limits, canConvert }: UploadRules,
): Promise<Inspection> {
  const { size: bytes } = await stat(path);
  if (bytes === 0) throw new ValidationError('The file is empty.');
  const extension = await detectExtension(path, kinds);
  const kind = kinds.find((each) =>
    fileKinds[each].extensions.some((known) => known === extension),
  );
  if (extension === 'heic' && kinds.includes('image')) {
    throw new UnsupportedTypeError(heicPictureMessage);
  }
  if (!kind) throw new UnsupportedTypeError(formatFileTypeError(kinds));
  if (bytes > limits[kind]) throw new TooLargeError(fileTooLargeMessage);

  const file = { kind, extension, bytes, seconds: null };
  if (kind === 'image') {
    const picture = await preparePicture(path);
    return { ...file, ...picture, bytes: picture.content.length };
  }
  if (kind === 'pdf') {
    await assertReadablePdf(path);
    return file;
  }
  if (extension === 'mp3') {
    const sound = await measureMp3(path);
    return { ...file, ...sound, bytes: sound.content?.length ?? bytes };
  }
  return { ...file, ...(await inspectRecording(path, { kind, extension, bytes }, canConvert)) };
}
