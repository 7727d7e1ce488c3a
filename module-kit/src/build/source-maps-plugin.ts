import { relative, resolve, sep } from 'node:path';
import { getSourceMapName } from '@vetportal/contract/manifest';
import webpack, { type Chunk, type WebpackPluginInstance } from 'webpack';

const name = 'source-maps';

/** Libraries are most of a build, so mapping them would multiply its time and size. */
const isOwnScript = (file: string) =>
  /\.[jt]sx?$/.test(file) && !/[\\/]node_modules[\\/](?!@vetportal[\\/])/.test(file);

/** So that a map is the same on every machine, and names no folder of the one that built it. */
function toProjectPath(folder: string, source: string): string {
  return relative(folder, resolve(folder, source.replace('webpack://', ''))).replaceAll(sep, '/');
}

/**
 * Writes a source map beside each script that has the module's own code or the kit's. No script
 * refers to its map, so an edit that only moves lines changes no file that browsers have cached.
 */
export const sourceMapsPlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      compilation.hooks.buildModule.tap(name, (module) => {
        module.useSourceMap = isOwnScript(module.nameForCondition() ?? '');
      });

      const maps = new Map<Chunk, string>();
      const getScript = ({ files }: Chunk) => [...files].find((file) => file.endsWith('.js')) ?? '';
      const { PROCESS_ASSETS_STAGE_DEV_TOOLING, PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER } =
        webpack.Compilation;

      // The maps are read after minifying, and written once the scripts have their final names.
      compilation.hooks.processAssets.tap({ name, stage: PROCESS_ASSETS_STAGE_DEV_TOOLING }, () => {
        // A chunk with a runtime has only webpack's code, which the integrity plugin then shifts.
        for (const chunk of [...compilation.chunks].filter((each) => !each.hasRuntime())) {
          const map = compilation.getAsset(getScript(chunk))?.source.map();
          if (!map) continue;
          const { version, mappings, sourcesContent } = map;
          const sources = map.sources.map((source) => toProjectPath(compiler.context, source));
          maps.set(
            chunk,
            JSON.stringify({ version, sources, sourcesContent, names: map.names, mappings }),
          );
        }
      });
      compilation.hooks.processAssets.tap(
        { name, stage: PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER },
        () => {
          for (const [chunk, map] of maps) {
            const script = getScript(chunk);
            compilation.emitAsset(getSourceMapName(script), new webpack.sources.RawSource(map), {
              mappedScript: script,
              minimized: true,
            });
          }
        },
      );
    });
  },
};
