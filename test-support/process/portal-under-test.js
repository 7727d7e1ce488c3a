import { callApi } from '../api/api-client.js';
import { logInToDemo } from './demo-login.js';
import { createPortalProcess } from './portal-process.js';
import { runVetportal } from './run-node.js';
import { copySeededDemo } from './seeded-demo.js';

/**
 * The portal at `baseUrl`, or else a new demo for this run. `lacks` has a reason for each thing that
 * a test may need and this portal does not offer.
 */
export const getPortalUnderTest = (baseUrl) =>
  baseUrl ? connectToPortal(baseUrl.replace(/\/$/, '')) : startOwnDemo();

async function connectToPortal(url) {
  const {
    VETPORTAL_TOKEN: token,
    VETPORTAL_MAILBOX: mailbox,
    VETPORTAL_BUILDS: builds,
  } = process.env;
  if (builds) {
    throw new Error(
      `--build works only on the run's own demo. For ${url}, publish at 0% and pass --env modules=NAME@VERSION.`,
    );
  }
  const account = token && (await callApi(url, { token, call: 'GET /api/login/login_refresh/' }));
  if (!account?.permissions.includes('settings.manage')) {
    throw new Error(
      `Set VETPORTAL_TOKEN to a master admin's token for ${url}. "vetportal login" prints one.`,
    );
  }
  const headers = { authorization: `Bearer ${token}` };
  const isDemo = (await fetch(`${url}/api/demo/mail/?to=nobody`, { headers })).ok;
  const { public_pages } = await callApi(url, { call: 'GET /api/organisation/' });
  return {
    url,
    adminToken: token,
    mailbox,
    isOwn: false,
    lacks: {
      clock: !isDemo && "it sets the server's clock, which only the demo allows",
      mailbox: !isDemo && !mailbox && 'it reads e-mail, which needs the demo or VETPORTAL_MAILBOX',
      'local host':
        new URL(url).hostname !== '127.0.0.1' &&
        'its .ph host name reaches only a portal at 127.0.0.1',
      'public pages': !public_pages && 'public pages are off',
      'own portal': 'it would change the portal for everyone who uses it',
    },
    close: () => undefined,
  };
}

async function startOwnDemo() {
  const demo = await createPortalProcess();
  await copySeededDemo(demo.dataDir);
  const { token, ...admin } = await logInToDemo(demo.url, await demo.start(['demo']), 'Admin');
  const builds = JSON.parse(process.env.VETPORTAL_BUILDS ?? '[]');
  if (builds.length > 0) {
    const settings = { VETPORTAL_URL: demo.url, VETPORTAL_TOKEN: token };
    try {
      console.log(await runVetportal(['module', 'publish', ...builds], settings));
    } catch (error) {
      await demo.close();
      throw error;
    }
  }
  return {
    url: demo.url,
    admin,
    adminToken: token,
    isOwn: true,
    lacks: {
      'built-in modules':
        builds.length > 0 && 'it depends on the built-in modules, and --build replaces or adds one',
    },
    async restart() {
      await demo.stop();
      await demo.start(['demo']);
    },
    close: demo.close,
  };
}
