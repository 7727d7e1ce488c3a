// `.ci/run` has time for these only once, which is on the real services.
const inServicesRun = ['/src/features/', '/src/fuzz'];

export default {
  displayName: 'server',
  roots: ['<rootDir>/src'],
  testPathIgnorePatterns: process.env.TEST_EMBEDDED_BRIEFLY ? inServicesRun : [],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 120_000,
};
