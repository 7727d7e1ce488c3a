import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime, { type Email } from 'postal-mime';
import { getOutboxFolder } from '../platform/mail/transport';
import type { Settings } from '../platform/settings';

/** The newest `count` messages in the outbox, newest first. */
export async function readOutbox(settings: Settings, count: number): Promise<Email[]> {
  const folder = getOutboxFolder(settings);
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
  const newest = names.sort().reverse().slice(0, count);
  return Promise.all(
    newest.map(async (name) => PostalMime.parse(await readFile(join(folder, name)))),
  );
}
