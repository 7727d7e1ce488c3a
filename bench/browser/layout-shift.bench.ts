// Measures layout shift while a page loads on a slow phone. It sums all shifts, which is an upper
// bound on Cumulative Layout Shift (the largest burst of them).
import { startDemo } from '@vetportal/test-support/process/demo';
import { launchChromium } from '@vetportal/test-support/services/chromium';
import type { Figure } from '../figure';
import { courses, login, queries, vetHome, visitorHome, webinars } from './screens';
import { openTab } from './tab';

/** Runs in the page. */
function sumLayoutShifts(): number {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  const shifts = observer.takeRecords() as unknown as { value: number }[];
  return shifts.reduce((sum, { value }) => sum + value, 0);
}

export async function* measure(): AsyncGenerator<Figure> {
  await using demo = await startDemo();
  await using browser = await launchChromium();

  for (const screen of [login, visitorHome, vetHome, courses, webinars, queries]) {
    const shifts = [];
    for (const width of [360, 1280]) {
      await using tab = await openTab(browser, demo, screen.audience, {
        slow: true,
        saveData: true,
        width,
      });
      await tab.open(screen);
      await tab.waitForScripts();
      await tab.page.waitForLoadState('networkidle');
      shifts.push(await tab.page.evaluate(sumLayoutShifts));
    }
    yield {
      name: `${screen.name}: layout shift`,
      value: Math.max(...shifts),
      unit: '',
      target: { atMost: 0.05 },
      detail: `${shifts.map((shift) => shift.toFixed(3)).join(' at 360 px, ')} at 1280 px`,
    };
  }
}
