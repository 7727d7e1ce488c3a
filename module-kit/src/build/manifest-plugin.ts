import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { isCall, getOperationName } from '@vetportal/contract/call';
import type { Manifest } from '@vetportal/contract/manifest';
import webpack, { type Compilation, type Module, type WebpackPluginInstance } from 'webpack';
import { getIntegrityHash } from './integrity-plugin';
import type { Project } from './project';

/** The part of a manifest that differs between a module and the shell. */
export type ManifestDetails = Pick<
  Manifest,
  | 'kind'
  | 'host'
  | 'shared'
  | 'entry'
  | 'routes'
  | 'links'
  | 'dialogs'
  | 'noFallback'
  | 'slots'
  | 'extensions'
  | 'settings'
  | 'collections'
>;

/** Writes `manifest.json` once every other file has its final name and bytes. */
export function manifestPlugin(
  { name, version, container, folder }: Project,
  getDetails: (compilation: Compilation) => ManifestDetails | Promise<ManifestDetails>,
): WebpackPluginInstance {
  const tap = { name: 'manifest', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT };
  return {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap(tap.name, (compilation) => {
        // Collected before module concatenation, while each file is still a separate module.
        let modules: Module[] = [];
        compilation.hooks.finishModules.tap(tap.name, (all) => {
          modules = [...all];
        });
        compilation.hooks.processAssets.tapPromise(tap, async () => {
          if (compilation.errors.length > 0) return;
          const details = await getDetails(compilation);
          const files: [string, string][] = [];
          const sourceMaps: [string, string][] = [];
          for (const { name: file, source, info } of compilation.getAssets()) {
            const hash = getIntegrityHash(source.buffer());
            if (typeof info.mappedScript === 'string') sourceMaps.push([info.mappedScript, hash]);
            else files.push([file, hash]);
          }
          const operations = [
            ...(await findUsedOperations(compilation, modules)),
            ...(await findDeclaredOperations(compilation, modules, folder)),
          ];
          const manifest: Manifest = {
            format: 1,
            name,
            version,
            container,
            ...details,
            operations: [...new Set(operations)].sort(),
            files: Object.fromEntries(files.sort()),
            sourceMaps: Object.fromEntries(sourceMaps.sort()),
          };
          const json = JSON.stringify(manifest, null, 2);
          compilation.emitAsset('manifest.json', new webpack.sources.RawSource(json));
        });
      });
    },
  };
}

/** The calls of the contract that the code imports, found by webpack's own tree shaking. */
async function findUsedOperations(compilation: Compilation, modules: Module[]): Promise<string[]> {
  const operations = new Set<string>();
  for (const module of modules) {
    const file = module.nameForCondition() ?? '';
    if (!/[\\/]contract[\\/]src[\\/]/.test(file)) continue;
    const used = compilation.moduleGraph.getUsedExports(module, undefined);
    const exports = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
    for (const [name, value] of Object.entries(exports)) {
      const imported = typeof used === 'boolean' ? used : (used?.has(name) ?? true);
      if (imported && isCall(value)) operations.add(getOperationName(value));
    }
  }
  return [...operations];
}

const portalPackageFile = /[\\/](contract|module-kit|shared-ui|shell)[\\/]src[\\/]/;
const mayDeclareCall = /defineCall|\/api\/|\bmethod\s*:|\.\.\.[^{}]*\bpath\b/;

/** The calls that the module, or a library of its team, declares without the contract. */
async function findDeclaredOperations(
  compilation: Compilation,
  modules: Module[],
  folder: string,
): Promise<string[]> {
  // Only a publish needs them, and the type checker would slow down hot reload.
  if (compilation.options.mode !== 'production') return [];
  const files = [...new Set(modules.map((module) => module.nameForCondition() ?? ''))]
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file) && !portalPackageFile.test(file))
    .filter((file) => existsSync(file))
    .filter((file) =>
      (file.includes('node_modules') ? /defineCall/ : mayDeclareCall).test(
        readFileSync(file, 'utf8'),
      ),
    );
  if (files.length === 0) return [];
  const { operations, problems } = (await import('./own-calls')).findOwnCalls(folder, files);
  compilation.errors.push(...problems.map((problem) => new webpack.WebpackError(problem)));
  return operations;
}
