import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { splitSearchWords } from '@vetportal/contract/lists';
import { and, desc, sql, type SQLWrapper } from 'drizzle-orm';
import { auditEntries } from '../../platform/audit/tables';
import { toFilterOptions, fetchPage, isAnyOf, isWithin, mapPage } from '../../platform/db/lists';
import { expectOne } from '../../platform/db/rows';
import { foldedColumn, containsWord } from '../../platform/db/search';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import {
  loadCount,
  liveTallies,
  tallyCountSql,
  tallyValuesSql,
} from '../../platform/tallies/tallies';
import { auditTally } from './tallies';
import { isVisibleEntry, isVisibleTally } from './visibility';

const { id, at, actor, action } = auditEntries;

export function auditRoutes(api: Api, { db, clock }: Platform): void {
  api.handle(
    listAuditEntries,
    async ({ query, body, caller }) => {
      const matchesFilters = (actorColumn: SQLWrapper, actionColumn: SQLWrapper) =>
        and(isAnyOf(actorColumn, body.actor), isAnyOf(actionColumn, body.action));
      const searchFilter = and(
        ...splitSearchWords(body.search).map((word) =>
          containsWord(foldedColumn(auditEntries, 'text'), word),
        ),
        isWithin(at, body.show_from, clock.now()),
      );
      const condition = and(searchFilter, matchesFilters(actor, action), isVisibleEntry(caller));
      const total = searchFilter
        ? db.$count(auditEntries, condition)
        : loadCount(
            db,
            tallyCountSql(
              auditTally,
              matchesFilters(liveTallies.label, liveTallies.scope),
              isVisibleTally(caller),
            ),
          );
      const rows = db.select().from(auditEntries).where(condition).orderBy(desc(at), desc(id));
      const page = await fetchPage(query.page, rows, total);
      return mapPage(page, ({ vetId, countries, ...entry }) => ({
        ...entry,
        at: entry.at.toISOString(),
      }));
    },
    { scope: 'filtered' },
  );

  api.handle(
    auditFilters,
    async ({ caller }) => {
      const isVisible = isVisibleTally(caller);
      const { rows } = await db.execute<Record<'actors' | 'actions', string[]>>(sql`
      select ${tallyValuesSql(auditTally, 'label', isVisible)} as actors,
        ${tallyValuesSql(auditTally, 'scope', isVisible)} as actions`);
      return {
        actor: toFilterOptions(expectOne(rows).actors),
        action: toFilterOptions(expectOne(rows).actions),
      };
    },
    { scope: 'filtered' },
  );
}
