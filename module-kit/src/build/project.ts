import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { containerName } from '@vetportal/contract/manifest';

/** A module, or the shell, as it lies on disk. */
export interface Project {
  folder: string;
  /** The name of its folder. */
  name: string;
  version: string;
  container: string;
}

export type Mode = 'production' | 'development';

export function readProject(folder: string): Project {
  const name = basename(folder);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Project;
  return { folder, name, version, container: containerName(name, version) };
}
