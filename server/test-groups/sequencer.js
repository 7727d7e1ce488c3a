import Sequencer from '@jest/test-sequencer';

// SeaweedFS fails a burst of writes just after its start, so the system tests do not come first.
const getRank = ({ path }) =>
  path.includes('test-groups') ? 0 : /system.[\w-]+\.test/.test(path) ? 1 : 2;

/** Starts the long files first. Jest goes by file size, and would leave the groups for last. */
export default class extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => getRank(a) - getRank(b));
  }
}
