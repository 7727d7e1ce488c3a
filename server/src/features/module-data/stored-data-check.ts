import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { CollectionDeclaration } from '@vetportal/contract/data';
import { findFaults, toSettingsSchema } from '@vetportal/contract/data-values';
import type { Manifest } from '@vetportal/contract/manifest';
import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { moduleRows, moduleSettings } from './tables';
import type { ModuleRow } from './write-rows';

const rowsPerBatch = 500;

/**
 * Why a release could not read what its module has stored, if so. `inUse` is the module's releases
 * in use, against which every write has been checked.
 */
export async function findStoredDataFault(
  db: Db,
  { name: module, version, settings, collections = [] }: Manifest,
  inUse: Manifest[],
): Promise<string | undefined> {
  // So stored data never stands in the way of ending a staged release.
  if (inUse.some((each) => each.version === version)) return undefined;
  if (settings) {
    const [row] = await db.select().from(moduleSettings).where(eq(moduleSettings.module, module));
    const [fault] = Object.values(findFaults(toSettingsSchema(settings), row?.data ?? {}));
    if (fault) return `its stored settings do not meet its schema: ${fault}`;
  }
  for (const collection of collections) {
    const current = inUse
      .flatMap((each) => each.collections ?? [])
      .filter(({ name }) => name === collection.name);
    const otherKind = current.find(({ kind }) => kind !== collection.kind)?.kind;
    if (otherKind) return describeKindChange(collection, otherKind);
    if (current.some(({ schema }) => isDeepStrictEqual(schema, collection.schema))) continue;
    const fault = await findRowFault(db, module, collection);
    if (fault) return fault;
  }
  return undefined;
}

const describeKindChange = ({ name, kind }: CollectionDeclaration, storedKind: string) =>
  `the collection ${name} is ${storedKind}. Give the ${kind} one another name`;

async function findRowFault(
  db: Db,
  module: string,
  collection: CollectionDeclaration,
): Promise<string | undefined> {
  const { name, kind, schema } = collection;
  let lastId: number | undefined = 0;
  while (lastId !== undefined) {
    const rows: ModuleRow[] = await db
      .select()
      .from(moduleRows)
      .where(
        and(
          eq(moduleRows.module, module),
          eq(moduleRows.collection, name),
          gt(moduleRows.id, lastId),
        ),
      )
      .orderBy(moduleRows.id)
      .limit(rowsPerBatch);
    for (const { id, isPrivate, data } of rows) {
      const storedKind = isPrivate ? 'private' : 'shared';
      if (storedKind !== kind) return describeKindChange(collection, storedKind);
      const [fault] = Object.values(findFaults(schema, data));
      const row = isPrivate ? 'a stored row' : `row ${id}`;
      if (fault) return `${row} of the collection ${name} does not meet its schema: ${fault}`;
    }
    lastId = rows.at(rowsPerBatch - 1)?.id;
    // The embedded database answers without yielding, which would keep other requests waiting.
    await setImmediate();
  }
  return undefined;
}
