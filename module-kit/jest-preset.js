import { fileURLToPath } from 'node:url';

const resolvePath = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  testEnvironment: 'jsdom',
  globals: { VETPORTAL_MODULE: 'module-under-test' },
  roots: ['<rootDir>/src'],
  setupFilesAfterEnv: [resolvePath('src/testing/setup.ts')],
  // Reading a global is slow in Jest's sandbox, and React and antd read these all the time.
  sandboxInjectedGlobals: ['Array', 'Error', 'Math', 'Object', 'process', 'Symbol'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  // The portal's own packages ship as TypeScript.
  transformIgnorePatterns: ['/node_modules/(?!@vetportal/)'],
  moduleNameMapper: {
    '^antd$': resolvePath('src/testing/antd-on-demand.cjs'),
    '\\.(css|svg|png|jpg|webp|woff2)$': 'identity-obj-proxy',
  },
  testTimeout: 60_000,
};
