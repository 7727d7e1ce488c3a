// Measures time to a usable page on a slow phone with an empty cache, against the same sources
// built as one app.
import { launchChromium } from '@vetportal/test-support/services/chromium';
import type { Browser } from 'playwright-core';
import { startDemo, type Demo } from '@vetportal/test-support/process/demo';
import { median, type Figure } from '../figure';
import { installOneApp } from './one-app';
import { courses, login, visitorHome, type Screen } from './screens';
import { openTab } from './tab';

const rounds = 5;

async function measureVisit(browser: Browser, demo: Demo, screen: Screen, slow = true) {
  await using tab = await openTab(browser, demo, screen.audience, { slow });
  const usable = await tab.open(screen);
  const bytes = (await tab.takeDownloads()).reduce((sum, file) => sum + file.bytes, 0);
  const timings = await tab.page.evaluate(() => {
    const requests = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const getLastResponseEnd = (name: RegExp) =>
      Math.max(
        0,
        ...requests.filter((each) => name.test(each.name)).map((each) => each.responseEnd),
      );
    return {
      painted: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN,
      code: getLastResponseEnd(/\.(js|css)$/),
      data: getLastResponseEnd(/\/api\/(?!login\/login_refresh)/),
    };
  });
  return { usable, bytes, ...timings };
}

type Visit = Awaited<ReturnType<typeof measureVisit>>;

export async function* measure(): AsyncGenerator<Figure> {
  await using oneApp = await startDemo(await installOneApp());
  await using portal = await startDemo();
  await using browser = await launchChromium();

  for (const screen of [login, visitorHome, courses]) {
    const sides = [portal, oneApp].map((demo) => ({ demo, visits: [] as Visit[] }));
    // Warm up the server: its first call of each kind is slow, and is not what is measured here.
    for (const { demo } of sides) await measureVisit(browser, demo, screen, false);
    for (let round = 0; round < rounds; round++) {
      for (const { demo, visits } of round % 2 ? sides.toReversed() : sides)
        visits.push(await measureVisit(browser, demo, screen));
    }

    const getMedians = (key: keyof Visit) =>
      sides.map(({ visits }) => Math.round(median(visits.map((each) => each[key])))) as [
        number,
        number,
      ];
    const [usable, oneAppUsable] = getMedians('usable');
    const [kB, oneAppKB] = getMedians('bytes').map((bytes) => Math.ceil(bytes / 1000));
    yield {
      name: `${screen.name}: time to a usable page, against one app`,
      value: usable / oneAppUsable,
      unit: 'times',
      target: { atMost: 1.25 },
      detail: `${usable} ms and ${kB} kB, against ${oneAppUsable} ms and ${oneAppKB} kB`,
    };
    const steps = {
      painted: 'frame and heading painted',
      data: 'data has come',
      code: 'code has come',
    };
    for (const [key, step] of Object.entries(steps)) {
      const [value, oneAppValue] = getMedians(key as keyof typeof steps);
      if (value > 0)
        yield { name: `  ${step}`, value, unit: 'ms', detail: `one app: ${oneAppValue} ms` };
    }
  }
}
