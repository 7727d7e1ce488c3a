import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DataDeclaration } from '@vetportal/contract/data';
import { findDeclarationFault } from '@vetportal/contract/data-declaration';
import type { DialogName } from '@vetportal/contract/host';
import type {
  Manifest,
  ManifestExtension,
  ManifestRead,
  ManifestRoute,
} from '@vetportal/contract/manifest';
import { tsImport } from 'tsx/esm/api';
import webpack, { type Compilation } from 'webpack';
import type { ComponentLoader } from '../declaration';
import type { Module } from '../define-module';
import { findImportPath } from './import-path';
import { findLeakingStyles } from './leaking-styles';
import { emitTemplates } from './prerender/emit-templates';

const importDefault = async <T>(file: string) =>
  ((await tsImport(pathToFileURL(file).href, import.meta.url)) as { default: T }).default;

/** A reads file that the page also imports exports a function, so that tree shaking can drop it. */
type ReadsExport = ManifestRead[] | (() => ManifestRead[]);

async function loadReads(file: string): Promise<ManifestRead[] | undefined> {
  if (!existsSync(file)) return undefined;
  const reads = await importDefault<ReadsExport>(file);
  return typeof reads === 'function' ? reads() : reads;
}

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
    reads: await loadReads(join(folder, 'src', `${findImportPath(component)}.reads.ts`)),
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
