// Runs the Cypress suites against the built modules. Arguments go to `cypress run`.
import { setUpCypress } from '@vetportal/test-support/services/cypress-binary';
import { main, run } from '@vetportal/test-support/run';

await main(async () => {
  await setUpCypress();
  await run('cypress', ['run', ...process.argv.slice(2)]);
});
