import type { Manifest } from '@vetportal/contract/manifest';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import type { Platform } from '../../platform/platform';
import { Refusal } from '../../platform/refusal';
import { integrityOf, isSafeName, storeAsset } from './assets';
import { modules, releasedFiles, releases } from './tables';

/** A built module, wherever it comes from. */
export interface Build {
  manifest: Manifest;
  /** A file of the build, or undefined if it has none of that name. */
  read(name: string): Promise<Buffer | undefined>;
}

/** Makes `builds` live, all or none. No row names a file before that file is stored. */
export async function publish(
  platform: Platform,
  builds: Build[],
  builtIn: boolean,
): Promise<void> {
  for (const build of builds) await storeFiles(platform, build);
  await platform.db.transaction(async (tx) => {
    for (const { manifest } of builds) await goLive(tx, manifest, builtIn, platform.clock.now());
  });
}

async function storeFiles({ db, storage }: Platform, build: Build): Promise<void> {
  const { name: module, files } = build.manifest;
  const rows = await db.select().from(releasedFiles).where(eq(releasedFiles.module, module));
  const stored = new Map(rows.map((row) => [row.name, row.integrity]));

  for (const [name, integrity] of Object.entries(files)) {
    if (stored.get(name) === integrity) continue;
    const refusal = (problem: string) => new Refusal(400, `${module}: ${name} ${problem}.`);
    if (!isSafeName(`${module}/${name}`)) throw refusal('is not a name inside the module’s folder');
    if (stored.has(name)) throw refusal('was released before with other content');
    const content = await build.read(name);
    if (!content) throw refusal('is missing');
    if (integrityOf(content) !== integrity) throw refusal('does not match its hash');
    await storeAsset(storage, module, { name, content, brotli: await build.read(`${name}.br`) });
    await db.insert(releasedFiles).values({ module, name, integrity }).onConflictDoNothing();
  }
}

async function goLive(tx: Db, manifest: Manifest, builtIn: boolean, now: Date): Promise<void> {
  const { name, version } = manifest;
  // Processes that start together publish the same builds, so a second time is no error.
  const { id } = only(
    await tx
      .insert(releases)
      .values({ module: name, version, manifest, builtIn, publishedAt: now })
      .onConflictDoUpdate({ target: [releases.module, releases.version], set: { version } })
      .returning({ id: releases.id }),
  );
  await tx
    .insert(modules)
    .values({ name, liveId: id })
    .onConflictDoUpdate({
      target: modules.name,
      set: { liveId: id, previousId: sql`${modules.liveId}` },
      setWhere: sql`${modules.liveId} <> ${id}`,
    });
}
