// Runs the server's tests on real PostgreSQL, SeaweedFS and SMTP servers, and then the tests in
// system/, which use the built command. Arguments go to Jest.
import { installMediaTools } from '@vetportal/test-support/services/media-tools';
import { join } from 'node:path';
import { setUpCypress } from '@vetportal/test-support/services/cypress-binary';
import { main, root, run } from '@vetportal/test-support/run';
import { installNginx } from '@vetportal/test-support/services/nginx';
import { startPostgres, throwAwaySettings } from '@vetportal/test-support/services/postgres';
import { startSeaweedFs } from '@vetportal/test-support/services/seaweedfs';
import type { Service } from '@vetportal/test-support/services/service';
import { startSmtp } from '@vetportal/test-support/services/smtp';

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

await main(async () => {
  await setUpCypress();
  await installNginx();
  await installMediaTools();
  const started: Service[] = [];
  async function start<S extends Service>(starting: Promise<S>): Promise<S> {
    const service = await starting;
    started.push(service);
    return service;
  }

  try {
    const smtp = await start(startSmtp());
    const env = {
      ...process.env,
      TEST_DATABASE_URL: (await start(startPostgres(throwAwaySettings))).url,
      TEST_S3_URL: (await start(startSeaweedFs())).url,
      TEST_SMTP_URL: smtp.url,
      TEST_MAILBOXES: smtp.mailboxes,
      // A group has no file names for an argument to match.
      TEST_IN_GROUPS: process.argv.length > 2 ? '' : '1',
    };
    const jest = [
      '--projects',
      'server',
      'system',
      '--maxWorkers=100%',
      `--testSequencer=${join(root, 'server', 'test-groups', 'sequencer.js')}`,
      ...process.argv.slice(2),
    ];
    await run('npm', ['run', '--silent', 'test:jest', '--', ...jest], { env });
  } finally {
    for (const service of started) await service.stop();
  }
});
