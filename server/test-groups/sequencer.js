import Sequencer from '@jest/test-sequencer';

const isLong = ({ path }) => /\b(test-groups|system)\b/.test(path);

/** Starts the groups and system tests first. Jest goes by file size, and would leave them for last. */
export default class extends Sequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return [...sorted.filter(isLong), ...sorted.filter((test) => !isLong(test))];
  }
}
