// The floor for a page's speed: what it finally shows, as one HTML file with its styles inside it
// and no script.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Demo } from '@vetportal/test-support/process/demo';
import type { Browser } from 'playwright-core';
import type { Screen } from './screens';
import { openTab } from './tab';

/** Runs in the page. */
function serialisePage(): string {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const style = document.createElement('style');
  style.textContent = rules
    .filter((rule) => !(rule instanceof CSSFontFaceRule))
    .map(({ cssText }) => cssText)
    .join('');
  document.querySelectorAll('script, link, style').forEach((element) => element.remove());
  document.head.append(style);
  return `<!doctype html>${document.documentElement.outerHTML}`;
}

/** Serves the screen at its own path. Its pictures still come from the demo. */
export async function serveStaticPage(browser: Browser, demo: Demo, screen: Screen): Promise<Demo> {
  await using tab = await openTab(browser, demo, screen.audience, { saveData: true });
  await tab.open(screen);
  await tab.waitForScripts();
  await tab.page.waitForLoadState('networkidle');
  const page = gzipSync(await tab.page.evaluate(serialisePage));

  const server = createServer((request, response) => {
    if (request.url === screen.path) {
      response
        .writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' })
        .end(page);
      return;
    }
    fetch(demo.url + request.url)
      .then(async (file) => {
        const headers = { 'content-type': file.headers.get('content-type') ?? '' };
        response.writeHead(file.status, headers).end(Buffer.from(await file.arrayBuffer()));
      })
      .catch(() => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tokens: demo.tokens,
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
