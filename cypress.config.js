import { readdirSync } from 'node:fs';
import { getPortalUnderTest } from '@vetportal/test-support/process/portal-under-test.js';
import { bundleSpec, specSettings } from '@vetportal/test-support/cypress-run/spec-files.js';
import { startTestRun } from '@vetportal/test-support/cypress-run/test-run.js';

function shrinkWindow(_, launchOptions) {
  Object.assign(launchOptions.preferences, { width: 500, height: 400 });
  return launchOptions;
}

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
    ...specSettings,
    async setupNodeEvents(on, config) {
      const portal = await getPortalUnderTest(config.baseUrl);
      // Quicker than Cypress's own webpack, which `cypress open` keeps because it watches files.
      if (config.isTextTerminal) on('file:preprocessor', bundleSpec);
      // The page keeps its viewport and is scaled down. Without a graphics card, drawing it at full
      // size takes a tenth of a run's CPU time.
      if (process.env.CI) on('before:browser:launch', shrinkWindow);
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
