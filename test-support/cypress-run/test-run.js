import { deepStrictEqual } from 'node:assert';
import { randomBytes } from 'node:crypto';
import { cleanUp, countContent } from './clean-up.js';
import { printFailedTests } from './failed-tests.js';
import { createSkipReport } from './skipped-tests.js';

/** One run of the suites against `portal`: its mark, its skipped tests, and its cleaning up. */
export async function startTestRun(portal) {
  const mark = process.env.VETPORTAL_RUN_MARK ?? `qa${randomBytes(4).toString('hex')}`;
  // Whatever contains the mark is deleted, so it must never be an ordinary word.
  if (!/^qa[\da-f]{8}$/.test(mark)) {
    throw new Error('VETPORTAL_RUN_MARK must be the mark that an earlier run printed.');
  }
  const run = { mark, unlistedAccounts: [], skipped: createSkipReport() };
  // Nobody else uses a demo of our own, so there the counts show whether cleaning up missed anything.
  const countsBefore = portal.isOwn && (await countContent(portal));
  if (!portal.isOwn) console.log(`This run marks what it makes with ${mark}.`);

  return {
    ...run,
    async afterSpec(spec, results) {
      run.skipped.noteSpec(spec, results);
      if (!portal.isOwn) await cleanUp(portal, run);
    },
    async afterRun(results) {
      run.skipped.print();
      printFailedTests(results);
      try {
        await cleanUp(portal, run);
        if (countsBefore) {
          deepStrictEqual(await countContent(portal), countsBefore);
        }
      } finally {
        await portal.close();
      }
    },
  };
}
