import { canShareCode, testFiles, testsEmbeddedParts, usesServices } from './test-groups/files.js';

const inGroups = Boolean(process.env.TEST_IN_GROUPS);

function shouldRun(file) {
  if (inGroups && canShareCode(file)) return false;
  // `npm run test:services` leaves out what would only run the same way again.
  if (process.env.TEST_S3_URL) return usesServices(file);
  // `.ci/run` runs the other tests once, on the real services.
  if (process.env.TEST_EMBEDDED_BRIEFLY) return !usesServices(file) || testsEmbeddedParts(file);
  return true;
}

export default {
  displayName: 'server',
  testEnvironment: '@vetportal/test-support/jest-environment.js',
  roots: ['<rootDir>/src', ...(inGroups ? ['<rootDir>/test-groups'] : [])],
  testPathIgnorePatterns: testFiles.filter((file) => !shouldRun(file)),
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 300_000,
};
