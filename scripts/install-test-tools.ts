// Installs the tests' system dependencies up front, so that the tests can then run in parallel.
import { main } from '@vetportal/test-support/run';
import { setUpCypress } from '@vetportal/test-support/services/cypress-binary';
import { installMediaTools } from '@vetportal/test-support/services/media-tools';
import { installNginx } from '@vetportal/test-support/services/nginx';
import { installPgBouncer } from '@vetportal/test-support/services/pgbouncer';
import { installPostgres } from '@vetportal/test-support/services/postgres';

await main(async () => {
  await setUpCypress();
  await installNginx();
  await installPostgres();
  await installPgBouncer();
  await installMediaTools();
});
