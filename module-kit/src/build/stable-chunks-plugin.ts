import webpack, { type WebpackPluginInstance } from 'webpack';

const name = 'stable-chunks';

/**
 * Keeps the module's version out of its chunks, so that an unchanged chunk keeps its file name and
 * stays in browser caches. A webpack chunk normally registers itself in a global array, whose name
 * must include the version, or two releases in one page would run each other's code. Here the
 * entry passes that array on each script element instead.
 */
export const stableChunksPlugin = (container: string): WebpackPluginInstance => ({
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const { globalObject } = compilation.runtimeTemplate;
      const { chunkLoadingGlobal } = compilation.outputOptions;
      const chunkArray = `${globalObject}[${JSON.stringify(chunkLoadingGlobal)}]`;
      const chunkPrelude = `(Array.isArray(${chunkArray}) ? ${chunkArray} : (${chunkArray} = []))`;
      webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
        name,
        (code) => `${code}\nscript.chunks = ${chunkArray};`,
      );

      // Webpack's ids are short hashes of names, and some of the entry's names include the version.
      // When such an id collided with another module's or chunk's, that one's file would change.
      const findEntryChunk = () =>
        [...compilation.chunks].find((chunk) => chunk.name === container);
      compilation.hooks.beforeChunkIds.tap(name, () => {
        const entryChunk = findEntryChunk();
        if (entryChunk) Object.assign(entryChunk, { id: 'entry', ids: ['entry'] });
      });
      compilation.hooks.beforeModuleIds.tap(name, () => {
        const { chunkGraph, moduleGraph } = compilation;
        const entryChunk = findEntryChunk();
        const modules = entryChunk ? [...chunkGraph.getChunkModulesIterable(entryChunk)] : [];
        modules
          .sort(webpack.util.comparators.compareModulesByPreOrderIndexOrIdentifier(moduleGraph))
          .forEach((module, index) => chunkGraph.setModuleId(module, `entry${index}`));
      });

      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_PRE_PROCESS;
      compilation.hooks.processAssets.tap({ name, stage }, () => {
        // A worker's chunks have no script element.
        const workerChunks = new Set(
          compilation.asyncEntrypoints.flatMap((worker) => [
            ...worker.getEntrypointChunk().getAllReferencedChunks(),
          ]),
        );
        const files = [...compilation.chunks]
          .filter((chunk) => !chunk.hasRuntime() && !workerChunks.has(chunk))
          .flatMap((chunk) => [...chunk.files].filter((file) => file.endsWith('.js')));
        for (const file of files) {
          compilation.updateAsset(file, (source) => {
            const start = source.source().toString().indexOf(chunkPrelude);
            if (start < 0) throw new Error(`${file} does not begin as a webpack chunk does.`);
            // Unlike a new source, this keeps the chunk's source map.
            const patched = new webpack.sources.ReplaceSource(source);
            patched.replace(
              start,
              start + chunkPrelude.length - 1,
              'document.currentScript.chunks',
            );
            return patched;
          });
        }
      });
    });
  },
});
