import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** A module, or the shell, as it lies on disk. */
export interface Project {
  folder: string;
  /** The name of its folder. */
  name: string;
  version: string;
  /** Holds the version, so that two releases of one module can load in the same page. */
  container: string;
}

export type Mode = 'production' | 'development';

export function readProject(folder: string): Project {
  const name = basename(folder);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Project;
  return { folder, name, version, container: `${name}_${version}`.replace(/\W/g, '_') };
}
