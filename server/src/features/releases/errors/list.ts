import type { ModuleError, StackFrame } from '@vetportal/contract/releases';
import { desc, eq, inArray } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import type { ReleaseRow } from '../store';
import { moduleErrors } from '../tables';
import { traceStacks } from './scripts';

type ErrorRow = typeof moduleErrors.$inferSelect;

const maxRowsListed = 500;

/** The errors of these releases of a module, grouped, with the latest first. */
export async function loadModuleErrors(
  platform: Platform,
  releases: ReleaseRow[],
): Promise<ModuleError[]> {
  const releaseIds = releases.map(({ id }) => id);
  const rows = await platform.db
    .select()
    .from(moduleErrors)
    .where(inArray(moduleErrors.releaseId, releaseIds))
    .orderBy(desc(moduleErrors.trusted), desc(moduleErrors.lastSeenAt))
    .limit(maxRowsListed);
  const errors: ModuleError[] = [];
  for (const release of releases) {
    const ownRows = rows.filter(({ releaseId }) => releaseId === release.id);
    errors.push(...groupErrors(release.version, await withStacks(platform, release, ownRows)));
  }
  return errors.sort((a, b) => b.last_seen.localeCompare(a.last_seen));
}

/** Stacks are traced when first listed, so that a flood of reports costs no tracing. */
async function withStacks(
  platform: Platform,
  { manifest }: ReleaseRow,
  rows: ErrorRow[],
): Promise<ErrorRow[]> {
  const untraced = rows.filter(({ stack }) => stack === null);
  const frames = untraced.map((row) => row.frames);
  const stacks = await traceStacks(platform, manifest, frames);
  const traced = untraced.map((row, index) => ({ ...row, stack: stacks[index] ?? [] }));
  // One that no map covered is tried again, since the release may be published again with its maps.
  for (const { id, stack } of traced.filter((row) => findSourceFrame(row.stack)))
    await platform.db.update(moduleErrors).set({ stack }).where(eq(moduleErrors.id, id));
  return [...rows.filter(({ stack }) => stack !== null), ...traced];
}

/** The innermost frame of the team's own code, or else of the kit's. */
function findSourceFrame(stack: StackFrame[]): StackFrame | undefined {
  const traced = stack.filter(({ code }) => code !== null);
  return traced.find(({ file }) => file.startsWith('src/')) ?? traced[0];
}

/**
 * Browsers word one fault differently, and disagree on its column. So errors are alike if they have
 * the same type and source line, or without a source line, the same message and innermost frame.
 */
function groupErrors(version: string, rows: ErrorRow[]): ModuleError[] {
  const groups = new Map<string, ModuleError>();
  // A group shows its first row's message and stack: an approved account's, if there is one.
  const ordered = [...rows].sort((a, b) => Number(b.trusted) - Number(a.trusted) || a.id - b.id);
  for (const error of ordered.map((row) => toModuleError(version, row))) {
    const { message, source, stack } = error;
    const key = JSON.stringify(source ? [/^\w*/.exec(message)?.[0], source] : [message, stack[0]]);
    const group = groups.get(key);
    groups.set(key, group ? mergeErrors(group, error) : error);
  }
  return [...groups.values()];
}

function toModuleError(version: string, row: ErrorRow): ModuleError {
  const stack = row.stack ?? [];
  const frame = findSourceFrame(stack);
  return {
    version,
    message: row.message,
    count: row.count,
    page: row.pages[0] ?? null,
    pages: row.pages,
    browsers: row.browsers,
    first_seen: row.firstSeenAt.toISOString(),
    last_seen: row.lastSeenAt.toISOString(),
    source: frame ? `${frame.file}:${frame.line}` : null,
    code: frame?.code ?? null,
    stack,
  };
}

function mergeErrors(a: ModuleError, b: ModuleError): ModuleError {
  return {
    ...a,
    count: a.count + b.count,
    page: a.page ?? b.page,
    pages: [...new Set([...a.pages, ...b.pages])],
    browsers: [...new Set([...a.browsers, ...b.browsers])],
    first_seen: a.first_seen < b.first_seen ? a.first_seen : b.first_seen,
    last_seen: a.last_seen > b.last_seen ? a.last_seen : b.last_seen,
  };
}
