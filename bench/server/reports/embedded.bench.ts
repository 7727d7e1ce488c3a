// Exports the reports of 100,000 vets from the embedded database.
import type { Figure } from '../../figure';
import { withHarness, type Harness } from '../harness';
import { measureExports } from './exports';
import { seedReports } from './seed';

/** Each statement blocks the process there, so a call may wait for a whole batch to be read. */
const maxStallMs = 250;

async function* measureReports(harness: Harness): AsyncGenerator<Figure> {
  const portal = await harness.serve(await seedReports(harness, 10, 'embedded'));
  yield* measureExports(portal, maxStallMs);
}

export const measure = (): AsyncGenerator<Figure> => withHarness(measureReports);
