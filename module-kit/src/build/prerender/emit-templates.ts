import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { compileFunction } from 'node:vm';
import { getAssetUrl } from '@vetportal/contract/manifest';
import { build, type Plugin } from 'esbuild';
import webpack, { type Compilation, type Module } from 'webpack';
import type { ModuleDeclaration, ModuleRoute } from '../../declaration';
import { findImportPath } from '../import-path';
import { loadReads } from '../load-source';
import { readProject } from '../project';
import type { PageToRender, renderTemplate } from './render-template';

interface Bundle {
  renderTemplate: typeof renderTemplate;
  frame?: PageToRender['frame'];
  pages: PageToRender['page'][];
}

/** Gives the pages the class names and file addresses that they have in the browser's build. */
function webpackOutputPlugin(compilation: Compilation, moduleName: string): Plugin {
  const modules = [...compilation.modules].flatMap(
    (module) => (module as Module & { modules?: Module[] }).modules ?? module,
  );
  const findScript = (file: string) =>
    modules.find((each) => each.type.startsWith('javascript') && each.nameForCondition() === file);
  const findAsset = (file: string) =>
    compilation
      .getAssets()
      .find(({ info }) => info.sourceFilename === relative(compilation.compiler.context, file));
  return {
    name: 'webpack-output',
    setup(bundler) {
      // What a page loads later is not part of its HTML.
      bundler.onResolve({ filter: /./ }, ({ kind }) =>
        kind === 'dynamic-import' ? { external: true } : undefined,
      );
      bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
        contents: findScript(path)?.originalSource()?.source().toString() ?? 'export default {}',
      }));
      bundler.onLoad({ filter: /\.(svg|png|jpg|webp|woff2)$/ }, ({ path }) => ({
        contents: getAssetUrl(moduleName, findAsset(path)?.name ?? ''),
        loader: 'text',
      }));
    },
  };
}

/** Bundles the pages for Node, and runs the bundle. This happens in the build, never on a portal. */
async function loadBundle(
  folder: string,
  compilation: Compilation,
  pagePaths: (string | undefined)[],
  framePath?: string,
): Promise<Bundle> {
  const { name } = readProject(folder);
  const lines = [
    `export * from ${JSON.stringify(join(import.meta.dirname, 'render-template'))}`,
    framePath && `export { default as frame } from ${JSON.stringify(framePath)}`,
    ...pagePaths.map((path, index) => `import page${index} from ${JSON.stringify(path)}`),
    `export const pages = [${pagePaths.map((_, index) => `page${index}`).join()}]`,
  ];
  const { outputFiles } = await build({
    stdin: { contents: lines.join('\n'), resolveDir: join(folder, 'src') },
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"', VETPORTAL_MODULE: JSON.stringify(name) },
    plugins: [webpackOutputPlugin(compilation, name)],
    logLevel: 'silent',
    write: false,
  });
  const module = { exports: {} };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require']);
  run.call(undefined, module, createRequire(import.meta.url));
  return module.exports as Bundle;
}

/** Emits a template for each route that has `prerender`, and returns the files' names. */
export async function emitTemplates(
  folder: string,
  compilation: Compilation,
  { routes, frame }: Pick<ModuleDeclaration, 'routes' | 'frame'>,
): Promise<Map<ModuleRoute, string>> {
  const files = new Map<ModuleRoute, string>();
  const prerendered = routes.flatMap((route) => ('page' in route && route.prerender ? route : []));
  // The development server fills in no template.
  if (prerendered.length === 0 || compilation.options.mode !== 'production') return files;

  const pagePaths = prerendered.map(({ page }) => findImportPath(page));
  const bundle = await loadBundle(folder, compilation, pagePaths, frame && findImportPath(frame));
  for (const [index, route] of prerendered.entries()) {
    const options = route.prerender === true ? {} : route.prerender;
    const page = bundle.pages[index] as PageToRender['page'];
    const { path, audience } = route;
    const reads = await loadReads(folder, route.page);
    try {
      const json = JSON.stringify(
        bundle.renderTemplate({ ...options, path, audience, reads, page, frame: bundle.frame }),
      );
      const file = `${createHash('sha256').update(json).digest('hex').slice(0, 12)}.template.json`;
      compilation.emitAsset(file, new webpack.sources.RawSource(json));
      files.set(route, file);
    } catch (error) {
      const message = `The page at ${route.path} cannot be prerendered. ${(error as Error).message}`;
      compilation.errors.push(new webpack.WebpackError(message));
    }
  }
  return files;
}
