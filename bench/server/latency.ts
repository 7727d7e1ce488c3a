import type { ListUse } from '@vetportal/test-support/api/list-calls';
import { median, percentile } from '../figure';
import type { Server } from './portal';
import { requestOf, send, timeOf } from './requests';

/**
 * For each server, the median over the rounds of each round's 95th percentile, in milliseconds.
 * Requests are sequential, and alternate between the servers.
 */
export async function slowTimes(
  servers: Server[],
  use: ListUse,
  { warmUps = 12, rounds = 5, iterations = 40 } = {},
): Promise<number[]> {
  const sides = servers.map((server) => ({ server, times: [] as number[] }));
  for (let turn = 0; turn < warmUps + rounds * iterations; turn += 1) {
    const request = requestOf(use, turn);
    for (const { server, times } of turn % 2 ? sides : sides.toReversed()) {
      const time = await timeOf(() => send(server, request));
      if (turn >= warmUps) times.push(time);
    }
  }
  return sides.map(({ times }) => {
    const ofRound = (round: number) => times.slice(round * iterations, (round + 1) * iterations);
    return median(Array.from({ length: rounds }, (_, round) => percentile(ofRound(round), 0.95)));
  });
}
