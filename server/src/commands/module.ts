import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Failure } from '@vetportal/contract/call';
import { dayjs } from '@vetportal/contract/dayjs';
import { getSourceMapName, type Manifest } from '@vetportal/contract/manifest';
import * as calls from '@vetportal/contract/releases';
import { callPortal } from './portal-client';

export interface PublishOptions {
  percent?: string;
  dryRun?: boolean;
  fallback?: boolean;
}

export async function publishModules(
  folders: string[],
  { percent = '100', dryRun, fallback = true }: PublishOptions,
): Promise<void> {
  if (!/^(100|\d\d?)$/.test(percent))
    throw new Error('--percent must be a whole number from 0 to 100.');
  const builds = await Promise.all(folders.map(readBuild));
  const buildListings = builds.map(({ manifest, files }) => ({
    // Not validated here: the portal does that.
    manifest: manifest as never,
    files: files.map(({ name, content }) => ({ name, bytes: content.length })),
  }));
  const bundle = new File(
    builds.flatMap(({ files }) => files.map(({ content }) => content)),
    'bundle',
  );
  const { message } = await callPortal(calls.publishModules, {
    body: {
      builds: buildListings,
      percent: Number(percent),
      dry_run: dryRun,
      no_fallback: !fallback,
    },
    files: { bundle },
  });
  console.log(message);
}

// Paths come from listing the folder, never from the manifest, whose names could point outside it.
async function readBuild(folder: string) {
  let manifest: Partial<Manifest>;
  try {
    manifest = { ...(JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')) as object) };
  } catch (cause) {
    throw new Error(
      `${folder} has no readable manifest.json. Give the dist folder of a built module.`,
      { cause },
    );
  }
  const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const sourceMaps = Object.keys(manifest.sourceMaps ?? {}).map(getSourceMapName);
  const files = [];
  for (const path of paths) {
    const name = relative(folder, path).replaceAll(sep, '/');
    if (Object.hasOwn(manifest.files ?? {}, name.replace(/\.br$/, '')) || sourceMaps.includes(name))
      files.push({ name, content: await readFile(path) });
  }
  return { manifest, files };
}

export async function listModules({ json }: { json?: boolean }): Promise<void> {
  const modules = await callPortal(calls.listModules);
  if (json) {
    console.log(JSON.stringify(modules, null, 2));
    return;
  }
  const rows = modules.flatMap(({ name, percent, removed, releases }) =>
    releases.map((release) => [
      name,
      release.version,
      (release.state === 'staged' ? `staged at ${percent}%` : removed ? 'removed' : release.state) +
        (release.no_fallback ? ', no fallback' : ''),
      String(release.errors),
      dayjs.utc(release.published_at).format('YYYY-MM-DD HH:mm'),
      release.published_by,
    ]),
  );
  const table = [['MODULE', 'VERSION', 'STATE', 'ERRORS', 'PUBLISHED (UTC)', 'BY'], ...rows];
  const getColumnWidth = (column: number) =>
    Math.max(...table.map((row) => row[column]?.length ?? 0));
  for (const row of table)
    console.log(
      row
        .map((cell, column) => cell.padEnd(getColumnWidth(column)))
        .join('  ')
        .trimEnd(),
    );
}

const callByCommand = { promote: calls.promoteModule, remove: calls.removeModule };

export async function changeModule(
  change: keyof typeof callByCommand,
  name: string,
): Promise<void> {
  console.log((await callPortal(callByCommand[change], { body: { name } })).message);
}

export interface RollbackOptions {
  to?: string;
  confirm?: boolean;
}

export async function rollBackModule(
  name: string,
  { to, confirm }: RollbackOptions,
): Promise<void> {
  const body = { name, to_version: to, confirm };
  try {
    console.log((await callPortal(calls.rollBackModule, { body })).message);
  } catch (error) {
    const { message, code } = error as Failure;
    if (code !== calls.fallbackForbiddenCode) throw error;
    throw new Error(`${message} To give it, add --confirm.`, { cause: error });
  }
}
