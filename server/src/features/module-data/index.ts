import { eq } from 'drizzle-orm';
import type { Feature } from '../../platform/feature';
import type { ReleaseSource } from './declarations';
import { rowRoutes } from './row-routes';
import { settingsRoutes } from './settings-routes';
import { moduleRows } from './tables';

export { findStoredDataFault } from './stored-data-check';

/** The settings and collections that modules declare in their manifests. */
export function createModuleDataFeature(source: ReleaseSource): Feature {
  return {
    start(api, platform) {
      rowRoutes(api, platform, source);
      settingsRoutes(api, platform, source);
    },
    async personalData(db, accountId) {
      const { module, collection, data, updatedAt } = moduleRows;
      return {
        moduleRows: await db
          .select({ module, collection, data, updatedAt })
          .from(moduleRows)
          .where(eq(moduleRows.accountId, accountId))
          .orderBy(module, collection, moduleRows.id),
      };
    },
  };
}
