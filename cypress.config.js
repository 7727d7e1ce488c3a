import { buildSync } from 'esbuild';
import { readdirSync } from 'node:fs';
import { getPortalUnderTest } from '@vetportal/test-support/process/portal-under-test.js';
import { startTestRun } from '@vetportal/test-support/cypress-run/test-run.js';

function bundleSpec({ filePath, outputPath }) {
  buildSync({ entryPoints: [filePath], outfile: outputPath, bundle: true, sourcemap: 'inline' });
  return outputPath;
}

// `.ci/run` runs the journey once, on the real services, and most other suites as one spec. Cypress
// reloads a spec that visits another origin, so the two suites that do so stay apart.
const apart = ['philippines', 'single-sign-on'];
const together = readdirSync(new URL('cypress/e2e', import.meta.url))
  .map((file) => file.replace('.cy.js', ''))
  .filter((name) => name !== 'journey' && !apart.includes(name));
const briefSpecs = ['cypress/together.cy.js', ...apart.map((name) => `cypress/e2e/${name}.cy.js`)];

export default {
  viewportWidth: 1280,
  viewportHeight: 800,
  defaultCommandTimeout: 45_000,
  requestTimeout: 45_000,
  taskTimeout: 180_000,
  // Keep the portal's Content Security Policy, so that a page which violates it fails here.
  experimentalCspAllowList: ['default-src', 'script-src', 'form-action'],
  // The portal has no frame-busting code, so Cypress need not scan every script for it.
  modifyObstructiveCode: false,
  // The top bar is sticky, and would cover whatever is scrolled to the top.
  scrollBehavior: 'center',
  fixturesFolder: 'server/fixtures',
  hosts: { 'learn.ph.test': '127.0.0.1' },
  e2e: {
    ...(process.env.TEST_EMBEDDED_BRIEFLY && { specPattern: briefSpecs, env: { together } }),
    async setupNodeEvents(on, config) {
      const portal = await getPortalUnderTest(config.baseUrl);
      // Quicker than Cypress's own webpack, which `cypress open` keeps because it watches files.
      if (config.isTextTerminal) on('file:preprocessor', bundleSpec);
      const run = await startTestRun(portal);
      on('after:spec', run.afterSpec);
      on('after:run', run.afterRun);
      for (const file of readdirSync(new URL('cypress/tasks', import.meta.url))) {
        const { default: createTasks } = await import(`./cypress/tasks/${file}`);
        on('task', createTasks(portal, run));
      }
      return {
        ...config,
        baseUrl: portal.url,
        env: { ...config.env, mark: run.mark, lacks: portal.lacks },
      };
    },
  },
};
