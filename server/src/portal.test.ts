import { readSettings } from './platform/settings';
import { openPortal } from './portal';
import { createTestSite, testServers } from '@vetportal/test-support/portal/sites';

test('of portals started concurrently, all open on PostgreSQL and one on the embedded database', async () => {
  const site = await createTestSite(testServers, { blank: true });
  const settings = readSettings(site.environment);

  const outcomes = await Promise.allSettled(
    [1, 2, 3].map(() => openPortal(settings, { runJobs: false })),
  );
  for (const { value } of outcomes) await value?.close();
  await site.remove();

  const lockError = expect.stringContaining('Another vetportal process is using');
  const reasons = outcomes.flatMap(({ reason }) => reason?.message ?? []);
  expect(reasons).toEqual(settings.databaseUrl ? [] : [lockError, lockError]);
});
