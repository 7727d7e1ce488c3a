import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { toFieldError } from '../../platform/errors';
import type { Files } from '../../platform/files/files';
import { createThreadProxy } from '../../platform/threads/threads';
import type { StoredPicture } from './brand';
import type { LogoLayout } from './logo-layout';
import type * as thread from './pictures.thread';

const threadUrl = new URL('pictures.thread.ts', import.meta.url);
const pictureThread = createThreadProxy<typeof thread>(threadUrl, { queue: 'short' });

/** Stores a cleaned copy of the file that was uploaded as `field`. Certificates embed that copy. */
export async function storePreparedPicture(
  files: Files,
  field: string,
  uploadKey: string,
): Promise<StoredPicture> {
  const prepare =
    field === 'signature' ? pictureThread.prepareSignature : pictureThread.prepareLogo;
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-picture-'));
  try {
    const { content, shape } = await prepare(await buffer(await files.read(uploadKey)));
    const path = join(folder, 'picture');
    await writeFile(path, content);
    const { key } = await files.accept(path, `${field}.png`, ['image']);
    return { key, ...shape };
  } catch (error) {
    throw toFieldError(field, error);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function renderStoredLogo(
  files: Files,
  key: string,
  layout: LogoLayout,
): Promise<Buffer> {
  return pictureThread.renderLogo(await buffer(await files.read(key)), layout);
}
