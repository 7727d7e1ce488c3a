import { canReadSettings, type DataUser, type SettingsDeclaration } from '@vetportal/contract/data';
import { toSettingsSchema, withDefaults } from '@vetportal/contract/data-values';
import type { Manifest } from '@vetportal/contract/manifest';
import * as calls from '@vetportal/contract/module-data';
import { eq } from 'drizzle-orm';
import { requireNextRevision } from '../../platform/db/revisions';
import { expectOne } from '../../platform/db/rows';
import { firstOrNotFound, ForbiddenError } from '../../platform/errors';
import { assertAdminHasPermissions } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { accessDeniedMessage, requireValidWrite, type ReleaseSource } from './declarations';
import { describeChanges } from './describe-changes';
import { moduleSettings } from './tables';

/** The live release's settings, followed by those that are new in the staged one. */
function requireSettings(manifests: Manifest[]): SettingsDeclaration {
  const declarations = manifests.flatMap(({ settings }) => settings ?? []);
  const { read } = firstOrNotFound(declarations, 'module with settings');
  const fields = declarations
    .toReversed()
    .flatMap(({ schema }) => Object.entries(schema.properties));
  const order = [...new Set(declarations.flatMap((each) => each.order ?? []))];
  return { schema: { type: 'object', properties: Object.fromEntries(fields) }, read, order };
}

export function settingsRoutes(api: Api, { db, audit }: Platform, source: ReleaseSource): void {
  /** Leaves out what no release in use declares, whose readers are unknown. */
  async function loadStored(module: string, { schema }: SettingsDeclaration) {
    const [row] = await db.select().from(moduleSettings).where(eq(moduleSettings.module, module));
    const declared = Object.entries(row?.data ?? {}).filter(([name]) => name in schema.properties);
    return { revision: row?.revision ?? 1, data: Object.fromEntries(declared) };
  }

  async function readSettings(module: string, user: DataUser) {
    const declaration = requireSettings(await source.loadManifestsInUse(db, module));
    if (!canReadSettings(user, declaration)) throw new ForbiddenError(accessDeniedMessage);
    return loadStored(module, declaration);
  }

  api.handle(calls.readSettings, ({ body, caller }) => {
    assertAdminHasPermissions(caller);
    return readSettings(body.module, caller);
  });
  api.handle(calls.readPublicSettings, ({ body }) =>
    readSettings(body.module, { audience: 'visitor' }),
  );

  api.handle(
    calls.listModuleSettings,
    async () => {
      const manifests = (await source.loadManifestsInUse(db)).filter(({ settings }) => settings);
      const modules = [];
      for (const module of new Set(manifests.map(({ name }) => name))) {
        const declaration = requireSettings(manifests.filter(({ name }) => name === module));
        modules.push({ module, declaration, ...(await loadStored(module, declaration)) });
      }
      return modules;
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.saveModuleSettings,
    async ({ tx, body: { module, ...body }, caller }) => {
      await source.lockReleasesForReading(tx);
      const manifests = await source.loadManifestsInUse(tx, module);
      const declaration = requireSettings(manifests);
      // Inserts the row or locks it, so that two first saves take turns too.
      const stored = expectOne(
        await tx
          .insert(moduleSettings)
          .values({ module, data: {} })
          .onConflictDoUpdate({ target: moduleSettings.module, set: { module } })
          .returning(),
      );
      const revision = requireNextRevision(stored, body.revision, 'form');
      const readers = manifests.flatMap(({ version, settings }) =>
        settings ? { version, schema: toSettingsSchema(settings) } : [],
      );
      const data = requireValidWrite(readers, stored.data, body.data);
      await tx
        .update(moduleSettings)
        .set({ data, revision })
        .where(eq(moduleSettings.module, module));
      const changes = describeChanges(
        declaration.schema,
        withDefaults(declaration, stored.data),
        withDefaults(declaration, data),
      );
      await audit(tx, caller, 'Changed module settings', `${module}: ${changes}`);
      return { revision, data };
    },
    { scope: 'portal' },
  );
}
