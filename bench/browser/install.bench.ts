// Whether Chromium would put the portal on a home screen.
import { chromium } from 'playwright-core';
import { startDemo } from '@vetportal/test-support/process/demo';
import type { Figure } from '../figure';
import { findChromium } from './chromium';

export async function* measure(): AsyncGenerator<Figure> {
  await using demo = await startDemo();
  // With a profile, since a private window installs nothing.
  await using browser = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
  });

  // Chromium takes every name under `localhost` for this machine, and trusts it without HTTPS.
  for (const host of ['localhost', 'learn.ph.localhost']) {
    const page = await browser.newPage();
    await page.goto(demo.url.replace('127.0.0.1', host));
    const devTools = await browser.newCDPSession(page);
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    const { errors, manifest } = await devTools.send('Page.getAppManifest');
    const reasons = [
      ...installabilityErrors.map(({ errorId }) => errorId),
      ...errors.map(({ message }) => message),
    ];
    yield {
      name: `Reasons not to install it from ${host}`,
      value: reasons.length,
      unit: '',
      target: { atMost: 0 },
      detail: reasons.join(', ') || `as "${manifest.name}"`,
    };
  }
}
