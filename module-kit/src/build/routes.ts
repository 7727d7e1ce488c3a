import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DialogName } from '@vetportal/contract/host';
import type { Manifest, ManifestRead, ManifestRoute } from '@vetportal/contract/manifest';
import { tsImport } from 'tsx/esm/api';
import type { Compilation } from 'webpack';
import type { Module } from '../define-module';
import { findImportPath } from './import-path';

const importDefault = async <T>(file: string) =>
  ((await tsImport(pathToFileURL(file).href, import.meta.url)) as { default: T }).default;

/** A reads file that the page also imports exports a function, so that tree shaking can drop it. */
type ReadsExport = ManifestRead[] | (() => ManifestRead[]);

async function loadReads(file: string): Promise<ManifestRead[] | undefined> {
  if (!existsSync(file)) return undefined;
  const reads = await importDefault<ReadsExport>(file);
  return typeof reads === 'function' ? reads() : reads;
}

/** A module's routes, links and dialogs. Each page preloads `firstFiles`, then its own files. */
export async function loadModuleDeclaration(
  folder: string,
  compilation: Compilation,
  firstFiles: string[],
): Promise<Pick<Manifest, 'routes' | 'links' | 'dialogs'>> {
  const source = join(folder, 'src', 'module.ts');
  const {
    routes,
    frame,
    links = [],
    dialogs = {},
  } = (await importDefault<Module>(source)).declaration;

  const getChunkFiles = (load?: () => unknown) => {
    const path = load && findImportPath(load);
    const group = compilation.chunkGroups.find(({ origins }) =>
      origins.some(
        ({ request, module }) => request === path && module?.nameForCondition() === source,
      ),
    );
    return withoutHotUpdates(group?.getFiles());
  };

  const manifestRoutes: ManifestRoute[] = [];
  for (const route of routes) {
    if ('redirect' in route) {
      manifestRoutes.push(route);
      continue;
    }
    const { page, ...routeFields } = route;
    const readsFile = join(folder, 'src', `${findImportPath(page)}.reads.ts`);
    manifestRoutes.push({
      ...routeFields,
      preload: [...new Set([...firstFiles, ...getChunkFiles(frame), ...getChunkFiles(page)])],
      reads: await loadReads(readsFile),
    });
  }
  return { routes: manifestRoutes, links, dialogs: Object.keys(dialogs) as DialogName[] };
}

/** Filters out the patches that hot reload adds to a chunk. */
export function withoutHotUpdates(files: string[] = []): string[] {
  return files.filter((file) => !file.includes('.hot-update.'));
}
