import { canShareCode, shouldRun, testFiles } from './test-groups/files.js';

const inGroups = Boolean(process.env.TEST_IN_GROUPS);

export default {
  displayName: 'server',
  testEnvironment: '@vetportal/test-support/jest-environment.js',
  roots: ['<rootDir>/src', ...(inGroups ? ['<rootDir>/test-groups'] : [])],
  testPathIgnorePatterns: testFiles.filter(
    (file) => !shouldRun(file) || (inGroups && canShareCode(file)),
  ),
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 300_000,
};
