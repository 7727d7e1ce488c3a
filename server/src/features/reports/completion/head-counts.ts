import type { CompletionFilters } from '@vetportal/contract/completion-report';
import { countries, type Country } from '@vetportal/contract/countries';
import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { TallyKind } from '../../../platform/tallies/declarations';
import { liveTallies } from '../../../platform/tallies/tallies';
import { completionTally } from '../../certificates';
import { isInPeriod } from '../filters';
import { erasedCompletions } from '../tables';
import { waitingTally } from './tallies';

/** Within the period. */
export type HeadCount = Record<'listed' | 'deleted' | 'waiting', number> & {
  country: Country;
  firstDay: string | null;
  lastDay: string | null;
};

/** One entry for each country in which the activity was ever completed. */
export async function loadHeadCounts(db: Db, filters: CompletionFilters): Promise<HeadCount[]> {
  const { kind, activity_id } = filters;
  const prefix = `${kind} ${activity_id} `;
  const selectDays = (group: string, tally: TallyKind) => sql`
    select ${group}::text, substr(scope, ${prefix.length + 1}::int), label, sum(count) from ${liveTallies}
    where kind = ${tally} and scope in ${countries.map((country) => prefix + country)}
    group by scope, label having sum(count) > 0`;
  const isCounted = isInPeriod(sql`day`, filters);
  const sumSql = (group: string) =>
    sql`coalesce(sum(count) filter (where ${isCounted} and among = ${group}), 0)::int`;
  const { rows } = await db.execute<HeadCount>(sql`
    select country, ${sumSql('listed')} as listed, ${sumSql('deleted')} as deleted,
      ${sumSql('waiting')} as waiting,
      min(day) filter (where ${isCounted} and among <> 'waiting') as "firstDay",
      max(day) filter (where ${isCounted} and among <> 'waiting') as "lastDay"
    from (
      ${selectDays('listed', completionTally)}
      union all ${selectDays('waiting', waitingTally)}
      union all
      select 'deleted', country, to_char(earned_on, 'YYYY-MM-DD'), count from ${erasedCompletions}
      where kind = ${kind} and activity_id = ${activity_id}
    ) days (among, country, day, count)
    group by country`);
  return rows;
}
