import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { defineCall } from '@vetportal/contract/call';
import { numeric, optionalText, requiredText, text } from '@vetportal/contract/fields';
import { sql } from 'drizzle-orm';
import { object } from 'yup';
import { ValidationError } from '@vetportal/server/src/platform/errors';
import type { Feature } from '@vetportal/server/src/platform/feature';
import type { Platform } from '@vetportal/server/src/platform/platform';

/** Stores one file under a title, replacing any earlier file with that title. */
export const keepFile = defineCall({
  method: 'POST',
  path: '/api/test/keep_file/',
  kind: 'mutation',
  audience: 'signed-in',
  summary: 'Keep a file',
  body: object({ title: requiredText('Title', 100), note: optionalText('Note', 100) }),
  files: { video: ['video'], audio: ['audio'], pdf: ['pdf'], '*': ['image'] },
  response: object({ name: text(), url: text(), bytes: numeric(), seconds: numeric().nullable() }),
});

/** A feature for `extraFeatures`, to test the platform's file handling in isolation. */
export const fileTestFeature: Feature = {
  start(api, { db, files }) {
    api.app.addHook('onReady', async () => {
      await db.execute(sql`
        create table if not exists kept (title text primary key, file text references files)`);
    });
    api.handle(keepFile, async ({ tx, body, files: parts }) => {
      const [file] = parts.values();
      if (!file) throw new ValidationError('A file is required', { field: 'file' });
      if (body.title === 'Reserved') throw new ValidationError('That title is reserved');
      await tx.execute(sql`
        insert into kept values (${body.title}, ${file.key})
        on conflict (title) do update set file = excluded.file`);
      const { name, key, bytes, seconds } = file;
      return { name, url: files.url(key), bytes, seconds };
    });
  },
};

/** The names of all stored files and partial uploads. */
export async function listStoredFiles({ settings, storage }: Platform): Promise<string[]> {
  const names = await readdir(join(settings.dataDir, 'incoming')).catch((): string[] => []);
  for await (const { key } of storage.list('uploads/')) names.push(basename(key));
  for await (const { key } of storage.list('pieces/'))
    names.push(basename(key).replace(/\..*/, ''));
  return [...new Set(names)].sort();
}
