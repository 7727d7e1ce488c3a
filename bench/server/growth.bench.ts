// Times every list, search and dashboard call, at the base size and at ten times that.
import { baseSeedSize, scaleSeedSize } from '@vetportal/test-support/seeds/seed-sql';
import { exportScenarios, listScenarios } from '@vetportal/test-support/api/list-scenarios';
import type { Figure } from '../figure';
import { compareSizes } from './latency';
import { withHarness, type Harness } from './harness';
import { offlinePlanScenarios, prepareOfflinePlans } from './offline-plans';
import { recordSql } from './record-sql';
import { buildListRequest } from './requests';

async function* compare(harness: Harness): AsyncGenerator<Figure> {
  const small = await harness.seed(baseSeedSize);
  const large = await harness.seed(scaleSeedSize(baseSeedSize, 10));

  const scenarios = [...listScenarios, ...exportScenarios];
  const requests = scenarios.map((scenario) => buildListRequest(scenario, 0));
  const [smallRecordings, largeRecordings] = [
    await recordSql(small, requests),
    await recordSql(large, requests),
  ];
  const growing = scenarios.filter(
    (_, index) => smallRecordings[index]?.length !== largeRecordings[index]?.length,
  );
  yield {
    name: 'Calls whose number of statements changes with the rows',
    value: growing.length,
    unit: '',
    target: { atMost: 0 },
    detail: growing.map(({ name }) => name).join('; ') || `of ${scenarios.length}`,
  };

  const servers = [await harness.serve(small), await harness.serve(large)];
  yield* compareSizes(servers, listScenarios);

  // Last, because it changes the data.
  for (const environment of [small, large])
    await prepareOfflinePlans(await harness.connect(environment));
  yield* compareSizes(servers, offlinePlanScenarios);
}

export const measure = (): AsyncGenerator<Figure> => withHarness(compare);
