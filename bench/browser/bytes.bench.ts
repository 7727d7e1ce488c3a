// Measures the Brotli size of the scripts and styles that a page needs before it is usable. A kB is
// 1,000 bytes.
import { setTimeout as pause } from 'node:timers/promises';
import { startDemo } from '@vetportal/test-support/process/demo';
import { run } from '@vetportal/test-support/run';
import type { Figure } from '../figure';
import budgets from '@vetportal/test-support/byte-budgets.json';
import { launchChromium } from './chromium';
import * as screens from './screens';
import { openTab, type Tab } from './tab';

type Downloads = Awaited<ReturnType<Tab['downloads']>>;

function weight(name: string, files: Downloads, atMost?: number): Figure {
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
  const tabOf = (who: screens.Screen['who'], saveData = true) =>
    openTab(browser, demo, who, { saveData });

  for (const name of ['login', 'visitorHome', 'courses'] as const) {
    await using tab = await tabOf(screens[name].who);
    await tab.open(screens[name]);
    yield weight(screens[name].name, await tab.downloads(), budgets[name]);
  }

  const { courses, webinars, queries, users, adminCourses, adminWebinars, adminQueries } = screens;
  const tours = [
    [courses, webinars, queries],
    [queries, courses],
    [users, adminCourses, adminWebinars, adminQueries],
    [adminQueries, users, screens.adminLibrary],
  ] as const;
  for (const [first, ...others] of tours) {
    await using tab = await tabOf(first.who);
    await tab.open(first);
    await tab.downloads();
    for (const screen of others) {
      await tab.moveTo(screen);
      const name = `Moving on to ${screen.name.toLowerCase()}`;
      yield weight(name, await tab.downloads(), budgets.anotherList);
    }
  }

  {
    await using tab = await tabOf('vet', false);
    await tab.open(courses);
    await pause(5000);
    await tab.downloads();
    await tab.moveTo(webinars);
    yield weight('Moving on to the likely next module, after a pause', await tab.downloads(), 0);
  }

  await using tab = await tabOf('vet');
  await tab.open(queries);
  await tab.open(queries);
  yield weight('A repeat visit', await tab.downloads(), 0);

  const printed = await run(process.execPath, ['--import=tsx', 'bench/browser/next-release.ts'], {
    quiet: true,
  });
  await run(process.execPath, ['server/dist/cli.js', 'module', 'publish', printed.trim()], {
    env: { VETPORTAL_URL: demo.url, VETPORTAL_TOKEN: demo.tokens.admin },
    quiet: true,
  });
  await tab.open(queries);
  await tab.page.locator('html[data-edited]').waitFor();
  const fetched = await tab.downloads();
  yield weight('After a release that changes one page', fetched);
  yield {
    name: "  files fetched: the module's entry, and that page",
    value: fetched.length,
    unit: 'files',
    target: { atMost: budgets.filesAfterRelease },
    detail: fetched.map(({ path }) => path.replace('/assets/', '')).join(', '),
  };
}
