import webpack, { type WebpackPluginInstance } from 'webpack';

const name = 'compile-hint';

/** It counts only on a script's first line. */
export const compileHint = '//# allFunctionsCalledOnLoad\n';

/** Few of a larger chunk's functions run at once. Such chunks are pdf.js and the charts. */
const maxChunkBytes = 150_000;

/**
 * Tells Chrome to compile a script's functions in the background while it downloads. It otherwise
 * compiles each on the main thread at its first call.
 */
export const compileHintPlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      // After the minifier, which drops comments, and before the source maps are read.
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
      compilation.hooks.processAssets.tap({ name, stage }, () => {
        for (const chunk of compilation.chunks) {
          for (const file of [...chunk.files].filter((each) => each.endsWith('.js'))) {
            compilation.updateAsset(file, (source) =>
              chunk.canBeInitial() || source.size() <= maxChunkBytes
                ? new webpack.sources.ConcatSource(compileHint, source)
                : source,
            );
          }
        }
      });
    });
  },
};
