import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { redeemAdminLink } from '@vetportal/contract/credentials';
import { MB } from '@vetportal/contract/limits';
import { getAssetUrl, chooseReleases } from '@vetportal/contract/manifest';
import { readRegistry } from '@vetportal/contract/releases';
import { eventually } from '@vetportal/test-support/eventually';
import { testServers } from '@vetportal/test-support/portal/sites';
import {
  copySmallRelease,
  fetchBytes,
  createHttpClient,
  createSite,
  createSiteProcess,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

const hasEntries = (folder) => existsSync(folder) && readdirSync(folder).length > 0;
const hasRows = async (site, query) => (await work.queryRows(site, query)).length > 0;

/** For each deployment, checks that detect each step of the first start while it is under way. */
const deployments = [
  {
    name: 'the embedded database',
    servers: { smtp: testServers.smtp },
    steps: ({ environment: { DATA_DIR } }) => [
      () => hasEntries(join(DATA_DIR, 'database.new')),
      () => hasEntries(join(DATA_DIR, 'database')),
      () => hasEntries(join(DATA_DIR, 'files', 'modules')),
    ],
  },
  {
    name: 'PostgreSQL and S3',
    servers: testServers,
    steps: (site) => [
      () =>
        hasRows(
          site,
          "select from pg_stat_activity where usename = user and backend_xid is not null union all select from pg_namespace where nspname = 'drizzle'",
        ),
      () => hasRows(site, 'select from released_files'),
    ],
  },
];

describe.each(deployments)('on $name', ({ servers, steps }) => {
  let site, portal, admin;

  async function killAndRestart() {
    expect(await portal.stop('SIGKILL')).toBeNull();
    await portal.start(['serve']);
  }

  test('a first start that is killed at each of its steps is finished by the next', async () => {
    site = await createSite(servers, { blank: true });
    rmSync(join(site.environment.DATA_DIR, 'database'), { recursive: true, force: true });
    portal = await createSiteProcess(site);
    for (const isUnderWay of steps(site)) {
      const starting = portal.start(['serve']).catch(() => 'killed');
      await eventually(async () => expect(await isUnderWay()).toBe(true));
      await portal.stop('SIGKILL');
      expect(await starting).toBe('killed');
    }

    const [, token] = /token=(\S+)/.exec(await portal.start(['serve'], /token=\S+\n/));
    const body = { token, email: 'admin@example.org', password: work.password };
    admin = createHttpClient(
      portal,
      (await createHttpClient(portal).call(redeemAdminLink, { body })).id_token,
    );
    const releases = chooseReleases((await admin.call(readRegistry)).entries, 0);
    expect(releases).toHaveLength(6);
    for (const { name, files } of releases) {
      for (const file of Object.keys(files)) await fetchBytes(portal.url + getAssetUrl(name, file));
    }
  });

  test('kill -9 during writes loses none that was acknowledged', async () => {
    const writing = work.startWriting(admin);
    for (let round = 0; round < 2; round++) {
      await writing.waitForWrites();
      await killAndRestart();
    }
    await writing.waitForWrites();
    await writing.stop();
    expect(writing.failures).not.toEqual([]);
    expect(await writing.findLostWrites()).toEqual([]);
  });

  test('kill -9 during an upload keeps the acknowledged bytes, and the upload resumes', async () => {
    const pdf = await work.createLargePdf(11 * MB);
    const upload = await work.beginUpload(admin, pdf);
    expect((await upload.send(0, MB)).status).toBe(204);
    const slow = upload.sendSlowly(MB, 10 * MB);
    await eventually(async () => expect(await upload.readStoredSize(site)).toBeGreaterThan(MB));
    await killAndRestart();

    expect(await slow.status).toBe('cut off');
    const offset = await upload.offset();
    expect(offset).toBeGreaterThan(MB);
    expect((await upload.send(offset)).status).toBe(204);
    await work.expectPdf(admin, await work.publishPdf(admin, upload.reference), pdf);
  });

  test('SIGTERM stops new connections, and lets a request in flight finish', async () => {
    const pdf = await work.createLargePdf(10 * MB);
    const upload = await work.beginUpload(admin, pdf);
    const slow = upload.sendSlowly(0, 9 * MB);
    await eventually(async () => expect(await upload.readStoredSize(site)).toBeGreaterThan(0));
    const writing = work.startWriting(admin);
    await writing.waitForWrites();

    const stopping = portal.stop('SIGTERM');
    await eventually(() => expect(fetch(`${portal.url}/healthz`)).rejects.toThrow());
    slow.finish();
    expect(await slow.status).toBe(204);
    expect(await stopping).toBe(0);
    await writing.stop();

    await portal.start(['serve']);
    expect(writing.failures.filter(({ status }) => status)).toEqual([]);
    expect(await writing.findLostWrites()).toEqual([]);
    await work.expectPdf(admin, await work.publishPdf(admin, upload.reference), pdf);
  });

  afterAll(() => portal.stop());
});

test('a code that a killed process was sending is sent by another', async () => {
  const silent = await work.startSilentSmtp();
  const site = await createSite({ ...testServers, s3: undefined });
  const release = await copySmallRelease();
  const stuck = await createSiteProcess(site, { SMTP_URL: silent.url }, release);
  await stuck.start(['serve']);
  const { email } = await work.requestSignUpCode(createHttpClient(stuck));
  await silent.connected;

  await stuck.stop('SIGKILL');
  await (await createSiteProcess(site, {}, release)).start(['serve']);
  expect(await work.waitForCode(site, email)).toMatch(/^\d{6}$/);
});
