import { dayjs } from '@vetportal/contract/dayjs';
import { listImports, undoCreditImport, type ListedImport } from '@vetportal/contract/imports';
import { and, arrayContained, desc, eq } from 'drizzle-orm';
import { firstOrNotFound } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { describeImport } from './store-rows';
import { importedCredits, imports } from './tables';

/** Longer than a statement may take. */
const stoppedAfterMinutes = 2;

function getStatus(row: typeof imports.$inferSelect, now: Date): ListedImport['status'] {
  if (row.done === row.total) return 'finished';
  return dayjs.utc(now).diff(row.progressedAt, 'minute') < stoppedAfterMinutes
    ? 'running'
    : 'stopped';
}

const isCreditImport = (id: number) => and(eq(imports.id, id), eq(imports.kind, 'credits'));

export function historyRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(
    listImports,
    async ({ caller }) => {
      const rows = await db
        .select({ row: imports, email: accounts.email })
        .from(imports)
        .leftJoin(accounts, eq(accounts.id, imports.adminId))
        .where(arrayContained(imports.countries, [...caller.adminCountries]))
        .orderBy(desc(imports.id))
        .limit(100);
      return rows.map(({ row, email }) => ({
        import_id: row.id,
        kind: row.kind,
        file_name: row.fileName,
        imported_by: email,
        started_at: row.startedAt.toISOString(),
        status: getStatus(row, clock.now()),
        total: row.total,
        done: row.done,
      }));
    },
    { scope: 'filtered' },
  );

  api.handle(
    undoCreditImport,
    async ({ tx, caller, body: { import_id: id } }) => {
      const locked = await tx.select().from(imports).where(isCreditImport(id)).for('update');
      const { fileName } = firstOrNotFound(locked, 'import of credits');
      const count = await tx.$count(importedCredits, eq(importedCredits.importId, id));
      await tx.delete(imports).where(eq(imports.id, id));
      const description = describeImport('credits', count, fileName);
      await audit(tx, caller, 'Undid import', description);
      return { message: `Removed ${description}` };
    },
    {
      scope: ({ body }, scopeDb) =>
        scopeDb
          .select({ countries: imports.countries })
          .from(imports)
          .where(isCreditImport(body.import_id)),
    },
  );
}
