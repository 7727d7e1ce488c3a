// Installs all that the tests need beyond npm's packages, so that they can then run side by side.
import { main } from '@vetportal/test-support/run';
import { setUpCypress } from '@vetportal/test-support/services/cypress-binary';
import { installNginx } from '@vetportal/test-support/services/nginx';
import { installPostgres } from '@vetportal/test-support/services/postgres';

await main(async () => {
  await setUpCypress();
  await installNginx();
  await installPostgres();
});
