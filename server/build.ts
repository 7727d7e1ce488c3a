import { rm } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import { copyFonts } from './src/platform/pdf/font-files';

// Only workspace packages are bundled: an installed portal has the root package's dependencies, but
// no workspaces.
const bundleOnlyWorkspaces: Plugin = {
  name: 'only-workspaces',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@vetportal/') ? undefined : { external: true },
    );
  },
};

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/cli.ts', 'src/platform/threads/supervisor.js', 'src/**/*.thread.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  plugins: [bundleOnlyWorkspaces],
});
await copyFonts('dist');
