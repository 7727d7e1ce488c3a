import { basename, dirname } from 'node:path';
import { jest } from '@jest/globals';
import { canShareCode, shouldRun, testFiles } from './files.js';

const groupCount = 4;

/**
 * Runs every fourth test file as a `describe` block of the calling one. Jest loads the whole server
 * again for each file that it runs, which takes longer than most files' tests.
 */
export async function loadGroup(number) {
  // `describe` cannot wait for an import, so the block is reopened in the test runner's state.
  const state = globalThis.testRunnerState;
  const root = state.currentDescribeBlock;
  const files = testFiles
    .filter((file) => shouldRun(file) && canShareCode(file))
    .filter((_, index) => index % groupCount === number - 1);
  for (const file of files) {
    globalThis.describe(`${basename(dirname(file))}/${basename(file)}`, () => undefined);
    state.currentDescribeBlock = root.children.at(-1);
    await import(file);
    globalThis.afterAll(() => jest.restoreAllMocks());
    state.currentDescribeBlock = root;
  }
}
