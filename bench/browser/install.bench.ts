// Checks that Chromium considers the portal installable as a web app.
import { findChromium } from '@vetportal/test-support/services/chromium';
import { chromium } from 'playwright-core';
import { startDemo } from '@vetportal/test-support/process/demo';
import type { Figure } from '../figure';

export async function* measure(): AsyncGenerator<Figure> {
  await using demo = await startDemo();
  // A persistent profile, because an incognito window cannot install apps.
  await using browser = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
  });

  // Chromium resolves `*.localhost` to loopback, and treats it as secure without HTTPS.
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
