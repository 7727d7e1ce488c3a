import { buffer } from 'node:stream/consumers';
import type { Manifest } from '@vetportal/contract/manifest';
import type { ScriptFrame, StackFrame } from '@vetportal/contract/releases';
import { TooLargeError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { createThreadProxy } from '../../../platform/threads/threads';
import { readAsset } from '../assets';
import { readSourceMap } from '../source-maps';
import type * as scriptsThread from './scripts.thread';

const thread = createThreadProxy<typeof scriptsThread>(
  new URL('scripts.thread.ts', import.meta.url),
  { queue: 'short' },
);

// Enough for the live, staged and previous releases of a dozen modules.
const maxCachedReleases = 36;

/** Returns the words that a release's scripts contain, or none if they cannot be read. */
export type WordReader = (manifest: Manifest) => Promise<Set<string>>;

export function createWordReader({ storage, log }: Platform): WordReader {
  const cache = new Map<string, Promise<Set<string>>>();

  async function readWords({ name, files }: Manifest): Promise<Set<string>> {
    const scripts: Buffer[] = [];
    for (const file of Object.keys(files).filter((each) => each.endsWith('.js')))
      scripts.push(await buffer(await readAsset(storage, name, file)), Buffer.from('\n'));
    return new Set(await thread.listScriptWords(Buffer.concat(scripts)));
  }

  return (manifest) => {
    const key = `${manifest.name} ${manifest.version}`;
    const words =
      cache.get(key) ??
      readWords(manifest).catch((error: unknown) => {
        // The report must still count, or such a release would never be rolled back.
        log.warn({ err: error, module: manifest.name }, 'A release’s scripts could not be read');
        if (!(error instanceof TooLargeError)) cache.delete(key);
        return new Set<string>();
      });
    // A map keeps the order of insertion, so the first key is the least recently used.
    cache.delete(key);
    cache.set(key, words);
    for (const oldKey of [...cache.keys()].slice(0, -maxCachedReleases)) cache.delete(oldKey);
    return words;
  };
}

/** Traces stacks of one release to its source. Each source map is read once. */
export async function traceStacks(
  { storage, log }: Platform,
  manifest: Manifest,
  stacks: ScriptFrame[][],
): Promise<StackFrame[][]> {
  const traced = new Map<ScriptFrame, StackFrame | null | undefined>();
  for (const script of new Set(stacks.flat().map(({ file }) => file))) {
    const sourceMap = await readSourceMap(storage, manifest, script);
    if (!sourceMap) continue;
    const frames = stacks.flat().filter(({ file }) => file === script);
    const results = await thread.traceFrames(sourceMap, frames).catch((error: unknown) => {
      // A damaged map must not hide the errors themselves.
      log.warn({ err: error, module: manifest.name, script }, 'A source map could not be read');
      return [];
    });
    frames.forEach((frame, index) => traced.set(frame, results[index]));
  }
  return stacks.map((stack) => stack.map((frame) => traced.get(frame) ?? { ...frame, code: null }));
}
