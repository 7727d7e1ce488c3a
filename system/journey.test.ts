import { join } from 'node:path';
import { freePort } from '@vetportal/test-support/ports.js';
import { root, run } from '@vetportal/test-support/run';
import { startNginx } from '@vetportal/test-support/services/nginx';
import {
  addAdmin,
  addCleanup,
  createSite,
  createSiteProcess,
} from '@vetportal/test-support/process/system-portals.js';

test('the main journey works in a browser, over TLS, through nginx and two processes', async () => {
  const [site, port] = [await createSite(), await freePort()];
  const settings = { PUBLIC_URL: `https://127.0.0.1:${port}`, TRUST_PROXY: '127.0.0.1' };
  const logIn = await addAdmin(site);
  const portals = [
    await createSiteProcess(site, settings),
    await createSiteProcess(site, settings),
  ];
  for (const portal of portals) await portal.start(['serve']);
  const hosts = portals.map(({ url }) => new URL(url).host);
  const nginx = await startNginx(port, hosts);
  addCleanup(() => nginx.stop());

  const { DATA_DIR } = site.environment;
  const env = {
    ...process.env,
    // A suite that is in a group cannot be chosen with --spec.
    TEST_IN_GROUPS: '',
    // Another Cypress may be running, and each empties these folders when it starts.
    XDG_CONFIG_HOME: join(DATA_DIR, 'config'),
    CYPRESS_DOWNLOADS_FOLDER: join(DATA_DIR, 'downloads'),
    CYPRESS_SCREENSHOTS_FOLDER: join(root, '.cache', 'journey-screenshots'),
    CYPRESS_BASE_URL: settings.PUBLIC_URL,
    VETPORTAL_TOKEN: (await logIn(portals)).token,
    VETPORTAL_MAILBOX: site.mailbox,
    NODE_EXTRA_CA_CERTS: nginx.certificate,
  };
  await run('cypress', ['run', '--spec', 'cypress/e2e/journey.cy.js'], { env, quiet: true });

  const log = await nginx.accessLog();
  for (const host of hosts) expect(log).toMatch(new RegExp(`POST /api/\\S+ 200 ${host}`));
  // nginx logs 499 when the browser drops a request, as it does on leaving a page.
  const media = [...log.matchAll(/GET \/files\/(?!personal\/)\S+\.(\w+) (?!499)(\d+)/g)];
  expect(new Set(media.map(([, ending]) => ending))).toEqual(new Set(['jpg', 'mp4', 'mp3', 'pdf']));
  expect(new Set(media.map(([, , status]) => status))).toEqual(new Set(['302']));
  expect(log).not.toMatch(/ 5\d\d 127/);
}, 600_000);
