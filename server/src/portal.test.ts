import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from './platform/settings';
import { openPortal } from './portal';
import { createTestDatabase } from './testing/databases';

test('of portals that start together, PostgreSQL takes all and the embedded database one', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'vetportal-test-'));
  const database = await createTestDatabase(dataDir);
  const settings = readSettings({
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    LOG_LEVEL: 'error',
  });

  const outcomes = await Promise.allSettled(
    [1, 2, 3].map(() => openPortal(settings, { working: false })),
  );
  for (const { value } of outcomes) await value?.close();
  await database.drop();
  await rm(dataDir, { recursive: true });

  const refusal = expect.stringContaining('Another vetportal process is using');
  const reasons = outcomes.flatMap(({ reason }) => reason?.message ?? []);
  expect(reasons).toEqual(database.url ? [] : [refusal, refusal]);
});
