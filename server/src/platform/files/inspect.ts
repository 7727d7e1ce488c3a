import type { FileKind } from '@vetportal/contract/limits';
import { createThreadProxy } from '../threads/threads';
import type * as inspectThread from './inspect.thread';

const source = new URL('inspect.thread.ts', import.meta.url);

/** Detects from its content which of `kinds` a file is, or throws with the reason. */
export const inspectUpload = (
  path: string,
  kinds: readonly FileKind[],
  rules: inspectThread.UploadRules,
  senderId?: number,
) =>
  createThreadProxy<typeof inspectThread>(source, { accountId: senderId }).inspectFile(
    path,
    kinds,
    rules,
  );

export const makeThumbnail = (picture: Uint8Array, senderId?: number) =>
  createThreadProxy<typeof inspectThread>(source, { accountId: senderId }).makeThumbnail(picture);

export const resizeToWebp = (picture: Uint8Array, width: number): Promise<Uint8Array> =>
  createThreadProxy<typeof inspectThread>(source, { queue: 'resize' }).resizeToWebp(picture, width);
