import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime, { type Email } from 'postal-mime';
import { getOutboxFolder } from '../platform/mail/transport';
import type { Settings } from '../platform/settings';

/** Of the newest `count` messages in the outbox, those that contain `text`, newest first. */
export async function readOutbox(settings: Settings, count: number, text = ''): Promise<Email[]> {
  const folder = getOutboxFolder(settings);
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
  const newest = names.sort().reverse().slice(0, count);
  const messages = await Promise.all(newest.map((name) => readFile(join(folder, name))));
  return Promise.all(
    messages.filter((raw) => raw.includes(text)).map((raw) => PostalMime.parse(raw)),
  );
}
