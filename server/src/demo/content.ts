import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createCategory } from '@vetportal/contract/categories';
import type { LocalClient } from '../platform/http/local-client';
import { installPath } from '../platform/install-folder';

export function readDemoJson(name: string): unknown {
  return JSON.parse(readFileSync(installPath('server', 'demo', name), 'utf8'));
}

/** A file of `server/demo`, ready to upload. */
export function readDemoFile(path: string): File {
  return new File([readFileSync(installPath('server', 'demo', path))], basename(path));
}

export async function addCategories(admin: LocalClient): Promise<void> {
  const items = ['courses.json', 'articles.json', 'webinars.json'].flatMap(
    (name) => readDemoJson(name) as { category: string }[],
  );
  for (const name of new Set(items.map((item) => item.category))) {
    await admin.call(createCategory, { body: { category_name: name } });
  }
}
