import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { and, desc } from 'drizzle-orm';
import { auditEntries } from '../../platform/audit/tables';
import { fetchPage, isAnyOf, isWithin, mapPage, matchesSearch } from '../../platform/db/listing';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';

const { id, at, actor, action, subject } = auditEntries;

export function auditRoutes(api: Api, { db, clock }: Platform): void {
  api.handle(listAuditEntries, async ({ query, body }) => {
    const wanted = and(
      matchesSearch(body.search, actor, action, subject),
      isAnyOf(actor, body.actor),
      isAnyOf(action, body.action),
      isWithin(at, body.show_from, clock.now()),
    );
    const rows = db.select().from(auditEntries).where(wanted).orderBy(desc(at), desc(id));
    const page = await fetchPage(query.page, rows, db.$count(auditEntries, wanted));
    return mapPage(page, (entry) => ({ ...entry, at: entry.at.toISOString() }));
  });

  api.handle(auditFilters, async () => ({
    actor: await db.selectDistinct({ value: actor }).from(auditEntries).orderBy(actor),
    action: await db.selectDistinct({ value: action }).from(auditEntries).orderBy(action),
  }));
}
