// `npm run test:jest` gives V8 a larger young heap, and no threads for collecting garbage, since the
// workers use every core.
export default {
  projects: ['<rootDir>/{contract,module-kit,shared-ui,shell,server,mfe-*}'],
  // Left to itself, Jest would use one worker on a machine with two cores.
  maxWorkers: '100%',
  workerIdleMemoryLimit: '1500MB',
  // Only for a test that hangs. In `.ci/run`, one may get less than half a core.
  testTimeout: 300_000,
};
