// Times each report at 10,000 and at 100,000 vets, and exports the larger.
import type { Figure } from '../../figure';
import { withHarness, type Harness } from '../harness';
import { compareSizes } from '../latency';
import { measureExports } from './exports';
import { screenScenarios } from './scenarios';
import { seedReports } from './seed';

async function* measureReports(harness: Harness): AsyncGenerator<Figure> {
  const smallSite = await seedReports(harness, 1, 'postgres');
  const largeSite = await seedReports(harness, 10, 'postgres');
  const [small, large] = [await harness.serve(smallSite), await harness.serve(largeSite)];
  yield* compareSizes([small, large], screenScenarios);
  yield* measureExports(large, 50);
}

export const measure = (): AsyncGenerator<Figure> => withHarness(measureReports);
