import type { ListScenario } from '@vetportal/test-support/api/list-scenarios';
import { median, percentile } from '../figure';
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
