// Measures the Brotli size of the scripts and styles that a page needs before it is usable. A kB is
// 1,000 bytes.
import { launchChromium } from '@vetportal/test-support/services/chromium';
import { setTimeout as pause } from 'node:timers/promises';
import { startDemo } from '@vetportal/test-support/process/demo';
import { run } from '@vetportal/test-support/run';
import type { Figure } from '../figure';
import budgets from '@vetportal/test-support/byte-budgets.json';
import * as screens from './screens';
import { openTab, type Tab } from './tab';

type Downloads = Awaited<ReturnType<Tab['takeDownloads']>>;

function toSizeFigure(name: string, files: Downloads, atMost?: number): Figure {
  return {
    name,
    value: Math.ceil(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000),
    unit: 'kB',
    target: atMost === undefined ? undefined : { atMost },
    detail: `${files.length} files`,
  };
}

export async function* measure(): AsyncGenerator<Figure> {
  await using demo = await startDemo();
  await using browser = await launchChromium();
  const openTabAs = (who: screens.Screen['audience'], saveData = true) =>
    openTab(browser, demo, who, { saveData, withoutWorker: true });

  for (const name of ['login', 'visitorHome', 'courses'] as const) {
    await using tab = await openTabAs(screens[name].audience);
    await tab.open(screens[name]);
    await tab.waitForScripts();
    yield toSizeFigure(screens[name].name, await tab.takeDownloads(), budgets[name]);
  }

  const { courses, webinars, queries, users, adminCourses, adminWebinars, adminQueries } = screens;
  const tours = [
    [courses, webinars, queries],
    [queries, courses],
    [users, adminCourses, adminWebinars, adminQueries],
    [adminQueries, users, screens.adminLibrary],
  ] as const;
  for (const [first, ...others] of tours) {
    await using tab = await openTabAs(first.audience);
    await tab.open(first);
    await tab.waitForScripts();
    await tab.takeDownloads();
    for (const screen of others) {
      await tab.navigateTo(screen);
      const name = `Moving on to ${screen.name.toLowerCase()}`;
      const budget = screen.audience === 'vet' ? budgets.anotherList : budgets.anotherAdminList;
      yield toSizeFigure(name, await tab.takeDownloads(), budget);
    }
  }

  {
    await using tab = await openTabAs('vet', false);
    await tab.open(courses);
    await pause(5000);
    await tab.takeDownloads();
    await tab.navigateTo(webinars);
    yield toSizeFigure(
      'Moving on to the likely next module, after a pause',
      await tab.takeDownloads(),
      0,
    );
  }

  await using tab = await openTabAs('vet');
  await tab.open(queries);
  await tab.open(queries);
  yield toSizeFigure('A repeat visit', await tab.takeDownloads(), 0);

  const distFolder = await run(
    process.execPath,
    ['--import=tsx', 'bench/browser/next-release.ts'],
    {
      quiet: true,
    },
  );
  await run(process.execPath, ['server/dist/cli.js', 'module', 'publish', distFolder.trim()], {
    env: { VETPORTAL_URL: demo.url, VETPORTAL_TOKEN: demo.tokens.admin },
    quiet: true,
  });
  await tab.open(queries);
  await tab.page.locator('html[data-edited]').waitFor();
  const fetched = await tab.takeDownloads();
  yield toSizeFigure('After a release that changes one page', fetched);
  yield {
    name: "  files fetched: the module's entry, and that page",
    value: fetched.length,
    unit: 'files',
    target: { atMost: budgets.filesAfterRelease },
    detail: fetched.map(({ path }) => path.replace('/assets/', '')).join(', '),
  };
}
