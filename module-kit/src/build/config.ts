import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Configuration } from 'webpack';
import { moduleConfig } from './module-config';
import type { Mode, Project } from './project';

/** The project's own `webpack.config.ts` if it has one, or else the preset for a module. */
export async function configOf(project: Project, mode: Mode): Promise<Configuration> {
  const own = join(project.folder, 'webpack.config.ts');
  if (!existsSync(own)) return moduleConfig(project, mode);
  const exports = (await import(pathToFileURL(own).href)) as { default: typeof moduleConfig };
  return exports.default(project, mode);
}
