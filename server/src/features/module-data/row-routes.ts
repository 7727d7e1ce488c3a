import { countries } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/module-data';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { assertAdminHasPermissions, type Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import {
  requireCollection,
  requireValidWrite,
  type Collection,
  type ReleaseSource,
} from './declarations';
import { describeChanges, describeValues } from './describe-changes';
import { loadRowsPage } from './list-rows';
import { moduleRows } from './tables';
import { lockRow, requireRoom, type ModuleRow } from './write-rows';

export function rowRoutes(api: Api, { db, clock, audit }: Platform, source: ReleaseSource): void {
  /** The lock makes a publish wait for this write and check its row, or this write see the publish. */
  async function lockCollection(tx: Db, key: { module: string; collection: string }, by: Caller) {
    assertAdminHasPermissions(by);
    await source.lockReleasesForReading(tx);
    const manifests = await source.loadManifestsInUse(tx, key.module);
    return requireCollection(manifests, key.collection, by, 'write');
  }

  async function auditRow(
    tx: Db,
    caller: Caller,
    change: { verb: string; collection: Collection; row: ModuleRow; details: string },
  ) {
    const { verb, collection, row, details } = change;
    if (caller.audience !== 'admin' || row.isPrivate) return;
    // With no country, only master admins see the entry. Others may not be allowed to read the row.
    const affectedCountries = collection.read ? [] : (collection.countries ?? countries);
    const subject = `${collection.module}, ${collection.title}, row ${row.id}: ${details}`;
    const actor = { email: caller.email, affectedCountries };
    await audit(tx, actor, `${verb} module row`, subject, row.accountId);
  }

  api.handle(calls.listRows, async ({ body, query, caller }) => {
    assertAdminHasPermissions(caller);
    const manifests = await source.loadManifestsInUse(db, body.module);
    const collection = requireCollection(manifests, body.collection, caller, 'read');
    return loadRowsPage(db, collection, { ...body, ...query }, caller.id);
  });

  api.handle(calls.listPublicRows, async ({ body, query }) => {
    const manifests = await source.loadManifestsInUse(db, body.module);
    const visitor = { audience: 'visitor' } as const;
    const collection = requireCollection(manifests, body.collection, visitor, 'read');
    return loadRowsPage(db, collection, { ...body, ...query });
  });

  api.handle(calls.addRow, async ({ tx, body, caller }) => {
    const collection = await lockCollection(tx, body, caller);
    const data = requireValidWrite(collection.readers, {}, body.data);
    const isPrivate = collection.kind === 'private';
    const accountId = isPrivate || caller.audience !== 'admin' ? caller.id : null;
    await requireRoom(tx, collection, accountId);
    const key = { module: body.module, collection: body.collection };
    const row = expectOne(
      await tx
        .insert(moduleRows)
        .values({ ...key, isPrivate, accountId, data, updatedAt: clock.now() })
        .returning(),
    );
    const details = describeValues(collection.schema, data);
    await auditRow(tx, caller, { verb: 'Added', collection, row, details });
    return { id: row.id, revision: row.revision };
  });

  api.handle(calls.editRow, async ({ tx, body, caller }) => {
    const collection = await lockCollection(tx, body, caller);
    const row = await lockRow(tx, collection, caller, body);
    const data = requireValidWrite(collection.readers, row.data, body.data);
    const revision = row.revision + 1;
    await tx
      .update(moduleRows)
      .set({ data, revision, updatedAt: clock.now() })
      .where(eq(moduleRows.id, row.id));
    const details = describeChanges(collection.schema, row.data, data);
    await auditRow(tx, caller, { verb: 'Edited', collection, row, details });
    return { id: row.id, revision };
  });

  api.handle(calls.deleteRow, async ({ tx, body, caller }) => {
    const collection = await lockCollection(tx, body, caller);
    const row = await lockRow(tx, collection, caller, body);
    await tx.delete(moduleRows).where(eq(moduleRows.id, row.id));
    const details = describeValues(collection.schema, row.data);
    await auditRow(tx, caller, { verb: 'Deleted', collection, row, details });
  });
}
