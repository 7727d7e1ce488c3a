// Runs the server's tests on a throw-away PostgreSQL server. Arguments go to Jest.
import { main, run } from '@vetportal/test-support/run';
import { startPostgres, throwAwaySettings } from '@vetportal/test-support/services/postgres';

await main(async () => {
  const postgres = await startPostgres(throwAwaySettings);
  try {
    await run('npm', ['test', '--workspace=server', '--', ...process.argv.slice(2)], {
      env: { ...process.env, TEST_DATABASE_URL: postgres.url },
    });
  } finally {
    await postgres.stop();
  }
});
