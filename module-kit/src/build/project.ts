import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getContainerName } from '@vetportal/contract/manifest';

/** The source folder of a module or of the shell. */
export interface Project {
  folder: string;
  /** The name of its folder. */
  name: string;
  version: string;
  container: string;
}

/** The webpack mode. */
export type Mode = 'production' | 'development';

/** Reads a project's name from its folder, and its version from its `package.json`. */
export function readProject(folder: string): Project {
  const name = basename(folder);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Project;
  return { folder, name, version, container: getContainerName(name, version) };
}
