import { logInToDemo } from './demo-login.js';
import { createPortalProcess } from './portal-process.js';

/**
 * The portal at `baseUrl`, whose admin's token is VETPORTAL_TOKEN, or else a new demo for this run.
 * A portal that is not a demo also needs VETPORTAL_MAILBOX, the folder where its mail ends up.
 */
export async function getPortalUnderTest(baseUrl) {
  if (baseUrl) {
    const adminToken = process.env.VETPORTAL_TOKEN;
    if (!adminToken)
      throw new Error(`Set VETPORTAL_TOKEN to the login token of an admin of ${baseUrl}.`);
    const mailbox = process.env.VETPORTAL_MAILBOX;
    return { url: baseUrl.replace(/\/$/, ''), adminToken, mailbox, close: () => undefined };
  }

  const demo = await createPortalProcess();
  const { token, ...admin } = await logInToDemo(demo.url, await demo.start(['demo']), 'Admin');
  return {
    url: demo.url,
    admin,
    adminToken: token,
    async restart() {
      await demo.stop();
      await demo.start(['demo']);
    },
    close: demo.close,
  };
}
