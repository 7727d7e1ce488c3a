import { startIdentityProvider } from '@vetportal/test-support/services/identity-provider.js';
import { freePort } from '@vetportal/test-support/ports.js';
import { createPortalProcess } from '@vetportal/test-support/process/portal-process.js';

const admin = 'head.of.school@example.org';

async function start() {
  const port = await freePort();
  const provider = await startIdentityProvider(`http://127.0.0.1:${port}`);
  const portal = await createPortalProcess({ PORT: port, ...provider.settings });
  await portal.start(['admin', 'add', admin]);
  await portal.start(['serve']);
  return { provider, portal };
}

/** A second portal, whose admins log in through a real OpenID Connect provider. */
export default () => {
  let running;
  return {
    // Cypress restarts a test when it visits another origin, so this may be called twice.
    async signOnPortal() {
      const { provider, portal } = await (running ??= start());
      return { url: portal.url, issuer: provider.settings.OIDC_ISSUER, admin };
    },
    async signOnAs(email) {
      (await running).provider.signOnAs(email);
      return null;
    },
    async closeSignOnPortal() {
      const started = await running;
      running = undefined;
      await started?.portal.close();
      await started?.provider.close();
      return null;
    },
  };
};
