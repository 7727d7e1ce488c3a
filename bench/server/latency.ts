import type { ListScenario } from '@vetportal/test-support/api/list-scenarios';
import { median, percentile, type Figure } from '../figure';
import type { Server } from './harness';
import { buildListRequest, send, measureTime } from './requests';

/**
 * For each server, the median over the rounds of each round's 95th percentile, in milliseconds.
 * Requests are sequential, and alternate between the servers.
 */
export async function measureP95(
  servers: Server[],
  scenario: ListScenario,
  { warmUps = 12, rounds = 5, iterations = 40 } = {},
): Promise<number[]> {
  const sides = servers.map((server) => ({ server, times: [] as number[] }));
  for (let iteration = 0; iteration < warmUps + rounds * iterations; iteration += 1) {
    const request = buildListRequest(scenario, iteration);
    for (const { server, times } of iteration % 2 ? sides : sides.toReversed()) {
      const time = await measureTime(() => send(server, request));
      if (iteration >= warmUps) times.push(time);
    }
  }
  return sides.map(({ times }) => {
    const getRoundTimes = (round: number) =>
      times.slice(round * iterations, (round + 1) * iterations);
    return median(
      Array.from({ length: rounds }, (_, round) => percentile(getRoundTimes(round), 0.95)),
    );
  });
}

/** How many times longer each scenario takes on the second server, which has more data. */
export async function* compareSizes(
  servers: Server[],
  scenarios: ListScenario[],
): AsyncGenerator<Figure> {
  // Warm up, or the first calls would be timed before V8 has optimised the code that all share.
  for (const scenario of scenarios)
    await measureP95(servers, scenario, { rounds: 1, iterations: 1 });
  for (const scenario of scenarios) {
    const [before = NaN, after = NaN] = await measureP95(servers, scenario);
    yield {
      name: scenario.name,
      value: after / before,
      unit: 'times',
      target: { atMost: 2 },
      detail: `${before.toFixed(1)} ms, then ${after.toFixed(1)} ms`,
    };
  }
}
