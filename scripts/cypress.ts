// Runs the Cypress suites against the built modules. Arguments go to `cypress run`.
import { setUpCypress } from './cypress-setup';
import { main, run } from './run';

await main(async () => {
  await setUpCypress();
  await run('cypress', ['run', ...process.argv.slice(2)]);
});
