import type { FileKind, FileSizeLimits } from '@vetportal/contract/limits';
import { createThreadProxy } from '../threads/threads';
import type * as inspectThread from './inspect.thread';

const source = new URL('inspect.thread.ts', import.meta.url);

/** Detects from its content which of `kinds` a file is, or throws with the reason. */
export const inspectUpload = (
  path: string,
  kinds: readonly FileKind[],
  limits: FileSizeLimits,
  senderId?: number,
) =>
  createThreadProxy<typeof inspectThread>(source, { accountId: senderId }).inspectFile(
    path,
    kinds,
    limits,
  );

export const makeThumbnail = (picture: Uint8Array, senderId?: number) =>
  createThreadProxy<typeof inspectThread>(source, { accountId: senderId }).makeThumbnail(picture);
