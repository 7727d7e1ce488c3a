import { rm, writeFile } from 'node:fs/promises';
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

// A package of the kit. CommonJS, because commander is, and a bundle of it needs `require`.
await build({
  entryPoints: ['src/team-cli.ts'],
  outfile: 'dist/team-cli/vetportal.cjs',
  bundle: true,
  platform: 'node',
  target: 'node20',
});
const teamCli = {
  name: '@vetportal/cli',
  version: '1.0.0',
  bin: { vetportal: 'vetportal.cjs' },
  files: ['vetportal.cjs'],
};
await writeFile('dist/team-cli/package.json', JSON.stringify(teamCli, null, 2));
