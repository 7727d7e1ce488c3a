import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const executableNames = ['chromium', 'chromium-browser', 'google-chrome'];

/** The path in CHROMIUM, or else the first Chromium on the PATH. */
export function lookForChromium(): string | undefined {
  const { CHROMIUM, PATH = '' } = process.env;
  const candidates = CHROMIUM
    ? [CHROMIUM]
    : executableNames.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

export function findChromium(): string {
  const { CHROMIUM } = process.env;
  const found = lookForChromium();
  if (found) return found;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM names ${CHROMIUM}, which does not exist.`
      : `None of ${executableNames.join(', ')} is on the PATH. Install one, or set CHROMIUM to its path.`,
  );
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium() });
}
