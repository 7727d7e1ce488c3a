import type { Manifest } from '@vetportal/contract/manifest';
import { and, eq, not, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { modules, releases } from './tables';

/** The live and then the staged release of one module, or of each. */
export async function loadManifestsInUse(db: Db, module?: string): Promise<Manifest[]> {
  const liveId = sql`${modules.history}[cardinality(${modules.history})]`;
  const rows = await db
    .select({ manifest: releases.manifest })
    .from(modules)
    .innerJoin(releases, sql`${releases.id} in (${liveId}, ${modules.stagedId})`)
    .where(and(not(modules.removed), module === undefined ? undefined : eq(modules.name, module)))
    .orderBy(modules.name, sql`${releases.id} is distinct from ${liveId}`);
  return rows.map(({ manifest }) => manifest);
}
