import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeTutorialModule } from '@vetportal/test-support/files/tutorial.js';
import { runNode, runVetportal } from '@vetportal/test-support/process/run-node.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
// Inside the repository, so that these builds find its packages and need no install.
const scratch = join(root, '.cache', 'cypress-modules');

export default (portal) => {
  const vetportal = (args, token = portal.adminToken) =>
    runVetportal(args, { VETPORTAL_URL: portal.url, VETPORTAL_TOKEN: token });

  async function build(folder) {
    await runNode('module-kit/bin.js', ['build'], { cwd: folder });
    return join(folder, 'dist');
  }

  return {
    vetportal: ({ args, token }) => vetportal(args, token),

    /** Builds a copy of a module under a new version, with `files` written over its own. */
    buildModule({ name, version, files = {} }) {
      const folder = join(scratch, version, name);
      rmSync(folder, { recursive: true, force: true });
      cpSync(join(root, name, 'src'), join(folder, 'src'), { recursive: true });
      const packageJson = {
        ...JSON.parse(readFileSync(join(root, name, 'package.json'))),
        version,
      };
      writeFileSync(join(folder, 'package.json'), JSON.stringify(packageJson));
      for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
      return build(folder);
    },

    /** Builds mfe-queries with one page changed, and returns the output folder. */
    buildNextRelease: () =>
      runNode('node_modules/tsx/dist/cli.mjs', ['bench/browser/next-release.ts'], { cwd: root }),

    async buildTutorialModule({ name, version }) {
      const folder = join(scratch, version, name);
      const files = writeTutorialModule(folder, version);
      return { dist: await build(folder), files };
    },

    async buildNewModule(name) {
      const folder = join(scratch, name);
      rmSync(folder, { recursive: true, force: true });
      await vetportal(['module', 'new', folder]);
      return build(folder);
    },
  };
};
