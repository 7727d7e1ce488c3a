import { buildSync } from 'esbuild';

/** Bundles a script that must be tiny, without the webpack or Module Federation runtime. */
export function bundleStandaloneScript(file: string): Buffer {
  const { outputFiles } = buildSync({
    entryPoints: [file],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}
