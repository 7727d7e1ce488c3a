import { readdirSync } from 'node:fs';
import { portalUnderTest } from '@vetportal/test-support/process/portal-under-test.js';

export default {
  viewportWidth: 1280,
  viewportHeight: 800,
  defaultCommandTimeout: 45_000,
  requestTimeout: 45_000,
  taskTimeout: 180_000,
  // The portal's own policy stays in force, so that a page which breaks it fails here.
  experimentalCspAllowList: ['default-src', 'script-src', 'form-action'],
  // The portal never breaks out of a frame, so Cypress need not search every script for that.
  modifyObstructiveCode: false,
  // The top bar is sticky, and would cover whatever is scrolled to the top.
  scrollBehavior: 'center',
  fixturesFolder: 'server/fixtures',
  hosts: { 'learn.ph.test': '127.0.0.1' },
  e2e: {
    async setupNodeEvents(on, config) {
      const portal = await portalUnderTest(config.baseUrl);
      on('after:run', () => portal.close());
      for (const file of readdirSync(new URL('cypress/tasks', import.meta.url))) {
        const { default: tasksFor } = await import(`./cypress/tasks/${file}`);
        on('task', tasksFor(portal));
      }
      return { ...config, baseUrl: portal.url };
    },
  },
};
