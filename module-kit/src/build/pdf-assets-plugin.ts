import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import webpack, { type WebpackPluginInstance } from 'webpack';

const folders = ['cmaps', 'standard_fonts', 'wasm', 'iccs'];

/** pdf.js fetches these by name while it runs, so a build that has it gets `pdfjs-VERSION/`. */
export const pdfAssetsPlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('pdf-assets', (compilation) => {
      compilation.hooks.finishModules.tap('pdf-assets', (modules) => {
        const root = [...modules]
          .map((module) => /^.*[\\/]pdfjs-dist(?=[\\/])/.exec(module.nameForCondition() ?? '')?.[0])
          .find(Boolean);
        if (!root) return;
        const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
          version: string;
        };
        for (const folder of folders) {
          for (const file of readdirSync(join(root, folder))) {
            const source = new webpack.sources.RawSource(readFileSync(join(root, folder, file)));
            compilation.emitAsset(`pdfjs-${version}/${folder}/${file}`, source, {
              minimized: true,
            });
          }
        }
      });
    });
  },
};
