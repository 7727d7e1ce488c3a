import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { searchWords } from '@vetportal/contract/lists';
import { and, desc, sql, type SQLWrapper } from 'drizzle-orm';
import { auditEntries } from '../../platform/audit/tables';
import { asOptions, fetchPage, isAnyOf, isWithin, mapPage } from '../../platform/db/listing';
import { only } from '../../platform/db/rows';
import { folded, holds } from '../../platform/db/search';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { countOf, liveTallies, tallyOf, valuesOf } from '../../platform/tallies/tallies';
import { auditTally } from './tallies';

const { id, at, actor, action } = auditEntries;

export function auditRoutes(api: Api, { db, clock }: Platform): void {
  api.handle(listAuditEntries, async ({ query, body }) => {
    const isChosen = (who: SQLWrapper, what: SQLWrapper) =>
      and(isAnyOf(who, body.actor), isAnyOf(what, body.action));
    const narrowed = and(
      ...searchWords(body.search).map((word) => holds(folded(auditEntries, 'text'), word)),
      isWithin(at, body.show_from, clock.now()),
    );
    const wanted = and(narrowed, isChosen(actor, action));
    const total = narrowed
      ? db.$count(auditEntries, wanted)
      : countOf(db, tallyOf(auditTally, isChosen(liveTallies.label, liveTallies.scope)));
    const rows = db.select().from(auditEntries).where(wanted).orderBy(desc(at), desc(id));
    const page = await fetchPage(query.page, rows, total);
    return mapPage(page, ({ vetId, ...entry }) => ({ ...entry, at: entry.at.toISOString() }));
  });

  api.handle(auditFilters, async () => {
    const { rows } = await db.execute<Record<'actors' | 'actions', string[]>>(sql`
      select ${valuesOf(auditTally, 'label')} as actors,
        ${valuesOf(auditTally, 'scope')} as actions`);
    return { actor: asOptions(only(rows).actors), action: asOptions(only(rows).actions) };
  });
}
