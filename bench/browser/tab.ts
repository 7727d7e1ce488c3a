import { prerenderedElementId } from '@vetportal/contract/template';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Demo } from '@vetportal/test-support/process/demo';
import type { Screen } from './screens';

interface TabOptions {
  /** 1.6 Mbit/s down, 750 kbit/s up, 150 ms, and the CPU slowed 4 times. */
  slow?: boolean;
  /** Turns on Data Saver, so that the shell prefetches nothing. */
  saveData?: boolean;
  /** The browser reports no size for a file that passes through the service worker. */
  withoutWorker?: boolean;
  width?: number;
}

export interface Tab extends AsyncDisposable {
  page: Page;
  /** Loads the screen, and returns the milliseconds until it was usable and painted. */
  open(screen: Screen): Promise<number>;
  /** The milliseconds until the page's module had taken its HTML over, if it came with any. */
  waitForScripts(): Promise<number>;
  /** Puts the service worker on the slow network too, which a page's own setting does not. */
  slowDownWorkers(): Promise<void>;
  /** Navigates to the screen through the menu. */
  navigateTo(screen: Screen): Promise<void>;
  /** The scripts and style sheets fetched over the network since the last call. */
  takeDownloads(): Promise<{ path: string; bytes: number }[]>;
}

const slowNetwork = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

const storageStates = new Map<string, BrowserContextOptions['storageState']>();

/** The browser storage of a logged-in session, without the HTTP cache. The shell writes it. */
async function loadStorageState(browser: Browser, { url }: Demo, token: string) {
  if (!storageStates.has(token)) {
    const loginItem = {
      name: 'vetportal.login',
      value: JSON.stringify({ state: { token }, version: 0 }),
    };
    await using context = await browser.newContext({
      storageState: { cookies: [], origins: [{ origin: url, localStorage: [loginItem] }] },
    });
    const page = await context.newPage();
    await page.goto(`${url}/rescue`);
    await page.getByRole('button', { name: /Account menu/ }).waitFor();
    storageStates.set(token, await context.storageState());
  }
  return storageStates.get(token);
}

/** Opens a phone-sized tab with an empty cache. */
export async function openTab(
  browser: Browser,
  demo: Demo,
  audience: Screen['audience'],
  { slow, saveData, withoutWorker, width = 360 }: TabOptions = {},
): Promise<Tab> {
  const context = await browser.newContext({
    viewport: { width, height: 740 },
    storageState:
      audience === 'visitor'
        ? undefined
        : await loadStorageState(browser, demo, demo.tokens[audience]),
  });
  const page = await context.newPage();
  // tsx wraps named functions in `__name`, including those passed to `page.evaluate`.
  await page.addInitScript('globalThis.__name = (named) => named');
  if (withoutWorker) await page.addInitScript('delete Navigator.prototype.serviceWorker');
  const devTools = await context.newCDPSession(page);
  if (saveData) await devTools.send('Emulation.setDataSaverOverride', { dataSaverEnabled: true });
  if (slow) {
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', slowNetwork);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  }
  let reportedCount = 0;

  return {
    page,
    async open({ path, readySelector }) {
      reportedCount = 0;
      await page.goto(demo.url + path, { waitUntil: 'commit' });
      return page.evaluate(waitForPaint, readySelector);
    },
    waitForScripts: () => page.evaluate(waitForPaint, `body:not(:has(#${prerenderedElementId}))`),
    async slowDownWorkers() {
      const { targetInfos } = await devTools.send('Target.getTargets');
      const workers = targetInfos.filter(
        ({ type, url }) => type === 'service_worker' && url.startsWith(demo.url),
      );
      for (const { targetId } of workers) {
        const { sessionId } = await devTools.send('Target.attachToTarget', { targetId });
        const messages = [
          { id: 1, method: 'Network.enable' },
          { id: 2, method: 'Network.emulateNetworkConditions', params: slowNetwork },
        ];
        for (const message of messages.map((each) => JSON.stringify(each)))
          await devTools.send('Target.sendMessageToTarget', { sessionId, message });
      }
    },
    async navigateTo({ path, readySelector }) {
      await page.getByRole('button', { name: 'Open menu' }).click();
      await page.locator(`dialog a[href="${path}"]`).click();
      await page.evaluate(waitForPaint, readySelector);
    },
    async takeDownloads() {
      const all = await page.evaluate(() =>
        (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
          .filter(({ name, transferSize }) => transferSize > 0 && /\.(m?js|css)$/.test(name))
          .sort((a, b) => a.responseEnd - b.responseEnd)
          .map(({ name, encodedBodySize }) => ({
            path: new URL(name).pathname,
            bytes: encodedBodySize,
          })),
      );
      const fresh = all.slice(reportedCount);
      reportedCount = all.length;
      return fresh;
    },
    [Symbol.asyncDispose]: () => context.close(),
  };
}

/** Runs in the page. */
function waitForPaint(selector: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const checkSelector = () => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    };
    const observer = new MutationObserver(checkSelector);
    observer.observe(document, { childList: true, subtree: true, attributeFilter: ['id'] });
    checkSelector();
    setTimeout(() => reject(new Error(`${location.pathname} never showed ${selector}`)), 60_000);
  });
}
