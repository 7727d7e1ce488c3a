import { createHash } from 'node:crypto';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import webpack, { type WebpackPluginInstance } from 'webpack';
import { compileHint } from './compile-hint-plugin';

const name = 'integrity';

/** The Subresource Integrity hash of a file. */
export function getIntegrityHash(content: Buffer): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

const renderIntegrityCode = (element: string, urlProperty: string) =>
  `${element}.crossOrigin = "anonymous";
  ${element}.integrity = __FILE_HASHES__[${element}.${urlProperty}.split("/").pop()] || "";`;

/**
 * Makes the browser verify each script and style chunk against a hash embedded in the entry.
 * webpack-subresource-integrity does not fit: it checks no styles, and fails on the chunks without
 * files that Module Federation makes.
 */
export const integrityPlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
        name,
        (code) => `${code}\n${renderIntegrityCode('script', 'src')}`,
      );
      MiniCssExtractPlugin.getCompilationHooks(compilation).beforeTagInsert.tap(
        name,
        (code, { tag }) => `${code}\n${renderIntegrityCode(tag, 'href')}`,
      );

      // The entry's content hash is computed before this edit. It is still unique, because it
      // covers the chunks' names, which in turn cover the bytes that are hashed here.
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER;
      compilation.hooks.processAssets.tap({ name, stage }, (assets) => {
        const getChunkFiles = (runtime: boolean) =>
          [...compilation.chunks]
            .filter((chunk) => chunk.hasRuntime() === runtime)
            .flatMap((chunk) => [...chunk.files]);
        const hashes = Object.entries(assets)
          .filter(([file]) => getChunkFiles(false).includes(file))
          .map(([file, source]) => [file, getIntegrityHash(source.buffer())]);
        const table = JSON.stringify(Object.fromEntries(hashes.sort()));
        for (const file of getChunkFiles(true).filter((fileName) => fileName.endsWith('.js'))) {
          compilation.updateAsset(
            file,
            (source) =>
              new webpack.sources.ConcatSource(
                compileHint,
                '(__FILE_HASHES__=>{',
                source,
                `\n})(${table});`,
              ),
          );
        }
      });
    });
  },
};
