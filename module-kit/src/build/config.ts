import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Configuration } from 'webpack';
import { createModuleConfig } from './module-config';
import type { Mode, Project } from './project';

/** The project's own `webpack.config.ts` if it has one, or else the preset for a module. */
export async function loadWebpackConfig(project: Project, mode: Mode): Promise<Configuration> {
  const configFile = join(project.folder, 'webpack.config.ts');
  if (!existsSync(configFile)) return createModuleConfig(project, mode);
  const exports = (await import(pathToFileURL(configFile).href)) as {
    default: typeof createModuleConfig;
  };
  return exports.default(project, mode);
}
