import { join } from 'node:path';
import type { DataDeclaration } from '@vetportal/contract/data';
import { findDeclarationFault } from '@vetportal/contract/data-declaration';
import type { DialogName } from '@vetportal/contract/host';
import type { Manifest, ManifestExtension, ManifestRoute } from '@vetportal/contract/manifest';
import webpack, { type Compilation } from 'webpack';
import type { ComponentLoader } from '../declaration';
import type { Module } from '../define-module';
import { findImportPath } from './import-path';
import { findLeakingStyles } from './leaking-styles';
import { importDefault, loadReads } from './load-source';
import { emitTemplates } from './prerender/emit-templates';

/** What a module declares. Each page and extension preloads `firstFiles`, then its own files. */
export async function loadModuleDeclaration(
  folder: string,
  compilation: Compilation,
  firstFiles: string[],
): Promise<
  Pick<Manifest, 'routes' | 'links' | 'dialogs' | 'noFallback' | 'slots' | 'extensions'> &
    DataDeclaration
> {
  const source = join(folder, 'src', 'module.ts');
  const {
    routes,
    frame,
    links = [],
    dialogs = {},
    noFallback,
    slots,
    extensions = [],
    settings,
    collections,
  } = (await importDefault<Module>(source)).declaration;
  const fault = findDeclarationFault({ settings, collections });
  if (fault) compilation.errors.push(new webpack.WebpackError(`src/module.ts: ${fault}.`));

  const findChunkGroup = (load?: () => unknown) => {
    const path = load && findImportPath(load);
    return compilation.chunkGroups.find(({ origins }) =>
      origins.some(
        ({ request, module }) => request === path && module?.nameForCondition() === source,
      ),
    );
  };
  const getChunkFiles = (load?: () => unknown) =>
    withoutHotUpdates(findChunkGroup(load)?.getFiles());

  const describeLoading = async (component: ComponentLoader, framed = true) => ({
    preload: [
      ...new Set([
        ...firstFiles,
        ...(framed ? getChunkFiles(frame) : []),
        ...getChunkFiles(component),
      ]),
    ],
    reads: await loadReads(folder, component),
  });

  const templates = await emitTemplates(folder, compilation, { routes, frame });
  const manifestRoutes: ManifestRoute[] = [];
  for (const route of routes) {
    if ('redirect' in route) {
      manifestRoutes.push(route);
      continue;
    }
    const { page, preloadSlots, prerender, ...routeFields } = route;
    manifestRoutes.push({
      ...routeFields,
      ...(await describeLoading(page)),
      template: prerender && templates.get(route),
      preloadSlots: preloadSlots?.map(({ name, version }) => ({ name, version })),
    });
  }
  const manifestExtensions: ManifestExtension[] = [];
  for (const { component, framed, ...fields } of extensions) {
    manifestExtensions.push({ ...fields, ...(await describeLoading(component, framed)) });
    const groups = [component, framed === false ? undefined : frame].flatMap(
      (load) => findChunkGroup(load) ?? [],
    );
    const [selector] = findLeakingStyles(compilation, groups);
    if (selector) {
      const message = `The extension ${fields.name} loads a style for "${selector}", which would change the page around it. Put that rule under a class of your own.`;
      compilation.errors.push(new Error(message));
    }
  }
  return {
    routes: manifestRoutes,
    links,
    dialogs: Object.keys(dialogs) as DialogName[],
    noFallback,
    slots,
    extensions: manifestExtensions,
    settings,
    collections,
  };
}

/** Filters out the patches that hot reload adds to a chunk. */
export function withoutHotUpdates(files: string[] = []): string[] {
  return files.filter((file) => !file.includes('.hot-update.'));
}
