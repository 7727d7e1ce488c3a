import type { Validated } from '@vetportal/contract/call';
import type { reportFailure, ScriptFrame } from '@vetportal/contract/releases';
import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { firstOrNotFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { loadModuleStates, type ReleaseRow } from '../store';
import { releases } from '../tables';
import { redactMessage } from './redact';
import type { WordReader } from './scripts';
import { isTrusted } from './users';

export type FailureReport = Validated<typeof reportFailure, 'body'>;

/** What is kept of one report. Anyone can send one, so each part is checked against a release. */
export interface Occurrence {
  message: string;
  frames: ScriptFrame[];
  page?: string;
  browser: string;
}

/**
 * Of the releases that the tab has loaded, the latest of those that have the most of the stack's
 * scripts. The script that threw does not decide it alone, because releases share unchanged ones.
 */
export async function loadFailedRelease(db: Db, report: FailureReport): Promise<ReleaseRow> {
  const versions = [report.version, ...(report.earlier_versions ?? [])];
  const rows = await db
    .select()
    .from(releases)
    .where(and(eq(releases.module, report.name), inArray(releases.version, versions)));
  const loaded = versions.flatMap((each) => rows.filter(({ version }) => version === each));
  const countOwnFrames = ({ manifest }: ReleaseRow) =>
    (report.frames ?? []).filter(({ file }) => Object.hasOwn(manifest.files, file)).length;
  return firstOrNotFound(
    loaded.sort((a, b) => countOwnFrames(b) - countOwnFrames(a)),
    'release',
  );
}

/**
 * Null for an untrusted report of a release that is not in use. Otherwise anyone could make the
 * portal read the scripts and source maps of every release that it ever had.
 */
export async function loadOccurrence(
  db: Db,
  readWords: WordReader,
  { manifest }: ReleaseRow,
  report: FailureReport,
  sender: { caller: Caller | null; userAgent?: string },
): Promise<Occurrence | null> {
  const inUse = (await loadModuleStates(db))
    .flatMap(({ live, staged, previous }) => [live, staged, previous])
    .filter((each) => each !== undefined);
  const isInUse = inUse.some(
    ({ name, version }) => name === manifest.name && version === manifest.version,
  );
  if (!isInUse && !isTrusted(sender.caller)) return null;
  const shell = inUse.find(({ kind }) => kind === 'shell');
  const words = await Promise.all((shell ? [manifest, shell] : [manifest]).map(readWords));
  const isInCode = (word: string) => words.some((each) => each.has(word));
  // An extension's error happens on a page of another module.
  const routes = [manifest, ...inUse].flatMap((each) => each.routes);
  return {
    message: redactMessage(report.message, isInCode, sender.caller?.name),
    frames: (report.frames ?? [])
      .filter(({ file }) => Object.hasOwn(manifest.files, file))
      .map(({ file, line, column }) => ({ file, line, column })),
    page: routes.find(({ path }) => path === report.page)?.path,
    browser: await describeBrowser(sender.userAgent),
  };
}

/** Such as "Chrome 120 on Android". The header itself can identify a device, so it is not kept. */
async function describeBrowser(userAgent = ''): Promise<string> {
  const { default: Bowser } = await import('bowser');
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300) || 'none');
  // For a browser that it does not know, Bowser returns a part of the header as the name.
  const { name = '', version = '' } = browser;
  if (!Object.values(Bowser.BROWSER_MAP).includes(name)) return 'Other';
  const majorVersion = /^\d{1,3}\b/.exec(version)?.[0];
  return [name, majorVersion, os.name && `on ${os.name}`].filter(Boolean).join(' ');
}
