// Measures time to a usable page on a slow phone. The portal takes turns with its first release,
// with the same sources built as one app, and with the same page as a static file.
import { setTimeout as pause } from 'node:timers/promises';
import { startDemo, type Demo } from '@vetportal/test-support/process/demo';
import { installFirstRelease } from '@vetportal/test-support/process/first-release';
import { launchChromium } from '@vetportal/test-support/services/chromium';
import type { Browser } from 'playwright-core';
import { median, type Figure } from '../figure';
import { installOneApp } from './one-app';
import { courses, login, visitorHome, type Screen } from './screens';
import { serveStaticPage } from './static-page';
import { openTab } from './tab';

const rounds = 5;

/** The most that each time may be, as a share of the first release's. */
const cases = [
  { screen: login, cold: 0.45 },
  { screen: visitorHome, cold: 0.45 },
  { screen: courses, cold: 0.7, repeat: 0.5 },
];
const maxAgainstOneApp = 1.1;

/** Long enough for the first visit's idle work, such as installing the service worker. */
const betweenVisitsMs = 6000;

/** Milliseconds from the start of each visit. */
interface Times {
  cold: number;
  /** When the module's script has taken the page's HTML over. */
  scripted: number;
  repeat: number;
  repeatScripted: number;
}

async function measureVisits(browser: Browser, demo: Demo, screen: Screen, repeats: boolean) {
  await using tab = await openTab(browser, demo, screen.audience, { slow: true });
  const cold = await tab.open(screen);
  const scripted = await tab.waitForScripts();
  if (!repeats) return { cold, scripted, repeat: NaN, repeatScripted: NaN };
  await pause(betweenVisitsMs);
  await tab.slowDownWorkers();
  await tab.page.goto('about:blank');
  const repeat = await tab.open(screen);
  return { cold, scripted, repeat, repeatScripted: await tab.waitForScripts() };
}

function compare(name: string, own: number[], other: number[], atMost?: number): Figure {
  return {
    name,
    value: median(own.map((time, round) => time / (other[round] ?? NaN))),
    unit: 'times',
    target: atMost === undefined ? undefined : { atMost },
    detail: `${Math.round(median(own))} ms, against ${Math.round(median(other))} ms`,
  };
}

export async function* measure(): AsyncGenerator<Figure> {
  await using firstRelease = await startDemo(await installFirstRelease());
  await using oneApp = await startDemo(await installOneApp());
  await using portal = await startDemo();
  await using browser = await launchChromium();

  for (const { screen, cold, repeat } of cases) {
    await using staticPage = await serveStaticPage(browser, portal, screen);
    const sides = [firstRelease, portal, oneApp, staticPage];
    const visits = new Map(sides.map((demo) => [demo, [] as Times[]]));
    // A server's first call of each kind is slow, and is not what is measured here.
    for (const demo of [firstRelease, portal, oneApp]) {
      await using tab = await openTab(browser, demo, screen.audience);
      await tab.open(screen);
    }
    for (let round = 0; round < rounds; round++) {
      for (const demo of round % 2 ? sides.toReversed() : sides) {
        const isStatic = demo === staticPage;
        const shown: Screen = isStatic ? { ...screen, audience: 'visitor' } : screen;
        const repeats = repeat !== undefined && demo !== oneApp;
        visits.get(demo)?.push(await measureVisits(browser, demo, shown, repeats));
      }
    }

    const against = (name: string, other: Demo, key: keyof Times, atMost?: number) => {
      const getTimes = (demo: Demo) => visits.get(demo)?.map((times) => times[key]) ?? [];
      return compare(name, getTimes(portal), getTimes(other), atMost);
    };
    yield against(`${screen.name}, against the first release`, firstRelease, 'cold', cold);
    yield against('  against one app', oneApp, 'cold', maxAgainstOneApp);
    yield against('  against its static page', staticPage, 'cold');
    yield against('  until its script runs, against one app', oneApp, 'scripted');
    yield against('  until its script runs, against the first release', firstRelease, 'scripted');
    if (repeat === undefined) continue;
    yield against('  a repeat visit, against the first release', firstRelease, 'repeat', repeat);
    yield against('  a repeat visit, against its static page', staticPage, 'repeat');
    yield against(
      '  a repeat visit until its script runs, against the first release',
      firstRelease,
      'repeatScripted',
    );
  }
}
