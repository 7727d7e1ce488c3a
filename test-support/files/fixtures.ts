import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { installPath } from '@vetportal/server/src/platform/install-folder';

/** A file from `server/fixtures`, ready to upload under its own name or another. */
export function fixture(path: string, name = basename(path)): File {
  return new File([readFileSync(installPath('server', 'fixtures', path))], name);
}
