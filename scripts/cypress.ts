// Runs the Cypress suites against the built modules. Each `--build DIR` is a module's dist folder to
// publish on the run's demo first. Other arguments go to `cypress run`.
import { resolve } from 'node:path';
import { setUpCypress } from '@vetportal/test-support/services/cypress-binary';
import { main, run } from '@vetportal/test-support/run';

const args = process.argv.slice(2);
const isFolder = (index: number) => args[index - 1] === '--build';
// npm runs a script in the repository's root, and keeps the caller's folder in INIT_CWD.
const builds = args
  .filter((_, index) => isFolder(index))
  .map((folder) => resolve(process.env.INIT_CWD ?? '', folder));
const cypressArgs = args.filter((arg, index) => arg !== '--build' && !isFolder(index));

await main(async () => {
  if (args.at(-1) === '--build') throw new Error("--build needs a module's dist folder.");
  await setUpCypress();
  const env = {
    ...process.env,
    ...(builds.length > 0 && { VETPORTAL_BUILDS: JSON.stringify(builds) }),
  };
  await run('cypress', ['run', ...cypressArgs], { env });
});
