// Measures time to a usable page on a slow phone with an empty cache, against the same sources
// built as one app.
import type { Browser } from 'playwright-core';
import { startDemo, type Demo } from '@vetportal/test-support/process/demo';
import { median, type Figure } from '../figure';
import { launchChromium } from './chromium';
import { installOneApp } from './one-app';
import { courses, login, visitorHome, type Screen } from './screens';
import { openTab } from './tab';

const rounds = 5;

async function visit(browser: Browser, demo: Demo, screen: Screen, slow = true) {
  await using tab = await openTab(browser, demo, screen.who, { slow });
  const usable = await tab.open(screen);
  const bytes = (await tab.downloads()).reduce((sum, file) => sum + file.bytes, 0);
  const moments = await tab.page.evaluate(() => {
    const requests = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const endOf = (name: RegExp) =>
      Math.max(
        0,
        ...requests.filter((each) => name.test(each.name)).map((each) => each.responseEnd),
      );
    return {
      painted: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN,
      code: endOf(/\.(js|css)$/),
      data: endOf(/\/api\/(?!login\/login_refresh)/),
    };
  });
  return { usable, bytes, ...moments };
}

type Visit = Awaited<ReturnType<typeof visit>>;

export async function* measure(): AsyncGenerator<Figure> {
  await using oneApp = await startDemo(await installOneApp());
  await using portal = await startDemo();
  await using browser = await launchChromium();

  for (const screen of [login, visitorHome, courses]) {
    const sides = [portal, oneApp].map((demo) => ({ demo, visits: [] as Visit[] }));
    // Warm up the server: its first call of each kind is slow, and is not what is measured here.
    for (const { demo } of sides) await visit(browser, demo, screen, false);
    for (let round = 0; round < rounds; round++) {
      for (const { demo, visits } of round % 2 ? sides.toReversed() : sides)
        visits.push(await visit(browser, demo, screen));
    }

    const both = (key: keyof Visit) =>
      sides.map(({ visits }) => Math.round(median(visits.map((each) => each[key])))) as [
        number,
        number,
      ];
    const [usable, usableAsOne] = both('usable');
    const [kB, kBAsOne] = both('bytes').map((bytes) => Math.ceil(bytes / 1000));
    yield {
      name: `${screen.name}: time to a usable page, against one app`,
      value: usable / usableAsOne,
      unit: 'times',
      target: { atMost: 1.25 },
      detail: `${usable} ms and ${kB} kB, against ${usableAsOne} ms and ${kBAsOne} kB`,
    };
    const steps = {
      painted: 'frame and heading painted',
      data: 'data has come',
      code: 'code has come',
    };
    for (const [key, step] of Object.entries(steps)) {
      const [value, asOne] = both(key as keyof typeof steps);
      if (value > 0) yield { name: `  ${step}`, value, unit: 'ms', detail: `one app: ${asOne} ms` };
    }
  }
}
