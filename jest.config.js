export default {
  projects: ['<rootDir>/{contract,module-kit,shared-ui,shell,server,mfe-*}'],
  // Left to itself, Jest would use one worker on a machine with two cores.
  maxWorkers: '100%',
  workerIdleMemoryLimit: '1500MB',
  testTimeout: 120_000,
};
