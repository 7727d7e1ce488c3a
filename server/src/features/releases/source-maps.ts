import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Manifest } from '@vetportal/contract/manifest';
import type { Storage } from '../../platform/storage/storage';

export interface SourceMapFile {
  module: string;
  integrity: string;
  content: Buffer;
}

/**
 * Outside `modules/`, so that no address leads to it. It is named by its own content, because a
 * script keeps its name when an edit only moves the lines of its source.
 */
function getSourceMapKey(module: string, integrity: string): string {
  return `source-maps/${module}/${createHash('sha256').update(integrity).digest('hex')}`;
}

export function storeSourceMap(
  storage: Storage,
  { module, integrity, content }: SourceMapFile,
): Promise<void> {
  return storage.put(getSourceMapKey(module, integrity), content);
}

/** The source map of one of a release's scripts, if it was published with one. */
export async function readSourceMap(
  storage: Storage,
  { name, sourceMaps = {} }: Manifest,
  script: string,
): Promise<Buffer | undefined> {
  const integrity = new Map(Object.entries(sourceMaps)).get(script);
  const key = integrity && getSourceMapKey(name, integrity);
  if (!key || (await storage.size(key)) === null) return undefined;
  return buffer(await storage.read(key));
}
