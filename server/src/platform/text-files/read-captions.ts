import { atField } from '../errors';
import type { Attachment } from '../http/multipart';
import { inThread } from '../threads/threads';
import type * as reading from './captions.thread';

const reader = inThread<typeof reading>(new URL('captions.thread.ts', import.meta.url));

/** The SRT or WebVTT file of a form's `captions` part, if it has one, as WebVTT. */
export async function readCaptions(file: Attachment | undefined): Promise<string | undefined> {
  try {
    return file && (await reader.readCaptions(file.content));
  } catch (error) {
    throw atField('captions', error);
  }
}
