import type { FileKind } from '@vetportal/contract/limits';
import { inThread } from '../threads/threads';
import type * as inspecting from './inspect.thread';

const source = new URL('inspect.thread.ts', import.meta.url);

/** Detects from its content which of `kinds` a file is, or throws with the reason. */
export const inspect = (path: string, kinds: readonly FileKind[], senderId?: number) =>
  inThread<typeof inspecting>(source, { accountId: senderId }).inspectFile(path, kinds);
