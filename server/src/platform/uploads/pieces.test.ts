import { randomBytes, randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { createTestSite } from '@vetportal/test-support/portal/sites';
import { openStorage } from '../platform';
import { readSettings } from '../settings';
import { createIncomingFolder } from './incoming';
import { createPiecePartials } from './pieces';

let site, partials;
beforeAll(async () => {
  site = await createTestSite();
  const settings = readSettings(site.environment);
  partials = createPiecePartials(
    await openStorage(settings),
    createIncomingFolder(settings.dataDir),
  );
});
afterAll(() => site.remove());

test('however pieces overlap, the upload is what they cover from its start without a gap', async () => {
  const content = randomBytes(40);
  const span = fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 20 }));
  await fc.assert(
    fc.asyncProperty(fc.array(span, { maxLength: 8 }), async (spans) => {
      const id = randomUUID();
      const arrived = new Set();
      for (const [start, length] of [[0, 3], ...spans]) {
        await partials.write(id, start, Readable.from(content.subarray(start, start + length)));
        for (let at = start; at < start + length; at++) arrived.add(at);
      }
      let whole = 0;
      while (arrived.has(whole)) whole++;

      expect(await partials.size(id)).toBe(whole);
      expect(await partials.withLocalFile(id, whole, readFile)).toEqual(content.subarray(0, whole));
      await expect(partials.withLocalFile(id, whole + 1, readFile)).rejects.toMatchObject({
        code: 'ENOENT',
      });
    }),
    { seed: 10, numRuns: 40 },
  );
});
