import { getSourceMapName, type Manifest } from '@vetportal/contract/manifest';
import { maxModuleBytes } from '@vetportal/contract/releases';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Platform } from '../../platform/platform';
import { computeIntegrity, isSafeName, storeAsset } from './assets';
import { createPublishError } from './checks';
import { storeSourceMap, type SourceMapFile } from './source-maps';
import { releasedFiles } from './tables';

/** A built module, either uploaded by a team or built in. */
export interface Build {
  manifest: Manifest;
  /** A file of the build, or undefined if it has none of that name. */
  read: (name: string) => Promise<Buffer | undefined>;
}

interface NewFile {
  module: string;
  name: string;
  integrity: string;
  content: Buffer;
  brotli?: Buffer;
}

// Storing a small file is mostly waiting for the disk or S3.
const uploadBatchSize = 16;

/** Checks every file of every build. Returns their source maps, and the files that are new. */
export async function validateBuilds(
  db: Db,
  builds: Build[],
): Promise<{ files: NewFile[]; maps: SourceMapFile[] }> {
  const files: NewFile[] = [];
  const maps: SourceMapFile[] = [];
  for (const build of builds) {
    files.push(...(await validateBuildFiles(db, build)));
    maps.push(...(await validateSourceMaps(build)));
  }
  return { files, maps };
}

/** Stores nothing unless every build is valid. */
export async function storeBuilds({ db, storage }: Platform, builds: Build[]): Promise<void> {
  const { files, maps } = await validateBuilds(db, builds);
  while (maps.length > 0)
    await Promise.all(maps.splice(0, uploadBatchSize).map((map) => storeSourceMap(storage, map)));
  while (files.length > 0) {
    const batch = files.splice(0, uploadBatchSize);
    await Promise.all(batch.map((file) => storeAsset(storage, file.module, file)));
    await db
      .insert(releasedFiles)
      .values(batch.map(({ module, name, integrity }) => ({ module, name, integrity })))
      .onConflictDoNothing();
  }
}

async function validateBuildFiles(db: Db, { manifest, read }: Build): Promise<NewFile[]> {
  const module = manifest.name;
  const rows = await db.select().from(releasedFiles).where(eq(releasedFiles.module, module));
  const stored = new Map(rows.map((row) => [row.name, row.integrity]));
  const newFiles: NewFile[] = [];
  let bytes = 0;

  for (const [name, integrity] of Object.entries(manifest.files)) {
    if (!isSafeName(name))
      throw createPublishError(module, `${name} is not a name inside the module’s folder`);
    // The portal stores each file's compressed forms under these extensions.
    if (/\.(br|gz)$/.test(name)) throw createPublishError(module, `${name} has a reserved ending`);
    const content = await read(name);
    if (!content) throw createPublishError(module, `${name} is missing`);
    if ((bytes += content.length) > maxModuleBytes)
      throw createPublishError(module, 'it weighs more than 50 MB', 'too_large');
    if (computeIntegrity(content) !== integrity)
      throw createPublishError(module, `${name} does not match its hash`);
    if (stored.get(name) === integrity) continue;
    if (stored.has(name))
      throw createPublishError(
        module,
        `${name} was released before with other content`,
        'conflict',
      );
    newFiles.push({ module, name, integrity, content, brotli: await read(`${name}.br`) });
  }
  return newFiles;
}

async function validateSourceMaps({ manifest, read }: Build): Promise<SourceMapFile[]> {
  const module = manifest.name;
  const maps: SourceMapFile[] = [];
  let bytes = 0;
  for (const [script, integrity] of Object.entries(manifest.sourceMaps ?? {})) {
    const name = getSourceMapName(script);
    const content = await read(name);
    // A team may keep its source to itself, by deleting the maps before it publishes.
    if (!content) continue;
    if ((bytes += content.length) > maxModuleBytes)
      throw createPublishError(module, 'its source maps weigh more than 50 MB', 'too_large');
    if (computeIntegrity(content) !== integrity)
      throw createPublishError(module, `${name} does not match its hash`);
    maps.push({ module, integrity, content });
  }
  return maps;
}
