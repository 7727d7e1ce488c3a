import webpack, { type WebpackPluginInstance } from 'webpack';

const name = 'stable-chunks';

/**
 * Keeps the module's version out of its chunks, so that an unchanged chunk keeps its file name and
 * stays in browser caches. A webpack chunk normally registers itself in a global array, whose name
 * must include the version, or two releases in one page would run each other's code. Here the
 * entry passes that array on each script element instead.
 */
export const lastingChunksPlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const { globalObject } = compilation.runtimeTemplate;
      const { chunkLoadingGlobal } = compilation.outputOptions;
      const list = `${globalObject}[${JSON.stringify(chunkLoadingGlobal)}]`;
      const opening = `(Array.isArray(${list}) ? ${list} : (${list} = []))`;
      webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
        name,
        (code) => `${code}\nscript.chunks = ${list};`,
      );

      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_PRE_PROCESS;
      compilation.hooks.processAssets.tap({ name, stage }, () => {
        // A worker's chunks have no script element.
        const ofWorkers = new Set(
          compilation.asyncEntrypoints.flatMap((worker) => [
            ...worker.getEntrypointChunk().getAllReferencedChunks(),
          ]),
        );
        const files = [...compilation.chunks]
          .filter((chunk) => !chunk.hasRuntime() && !ofWorkers.has(chunk))
          .flatMap((chunk) => [...chunk.files].filter((file) => file.endsWith('.js')));
        for (const file of files) {
          compilation.updateAsset(file, (source) => {
            const code = source.source().toString();
            const own = code.replace(opening, 'document.currentScript.chunks');
            if (own === code) throw new Error(`${file} does not begin as a webpack chunk does.`);
            return new webpack.sources.RawSource(own);
          });
        }
      });
    });
  },
};
