import type { CpdTotals, RenewalStatus } from '@vetportal/contract/cpd-progress';
import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { getDayInCountry } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import { prepareQuery } from '../../platform/db/prepared';
import { firstOrNotFound } from '../../platform/errors';
import { accounts } from '../accounts';
import { certificates } from '../certificates';
import { importedCredits } from '../imports';
import { getCurrentCycle } from './cycle';
import { cpdTargets, outsideActivities } from './tables';

interface Cycle {
  from: SQLWrapper;
  to: SQLWrapper;
}

/** The totals of the outer query's account. */
function totalsSql({ from, to }: Cycle): Record<keyof CpdTotals, SQL<number>> {
  const inCycle = (accountId: SQLWrapper, day: SQLWrapper) =>
    sql`${accountId} = ${accounts.id} and ${day} between ${from} and ${to}`;
  const certified = sql`${certificates}
    where ${inCycle(certificates.accountId, certificates.earnedOn)} and ${certificates.status} = 'valid'`;
  const declared = sql`${outsideActivities}
    where ${inCycle(outsideActivities.accountId, outsideActivities.doneOn)}`;
  const imported = sql`${importedCredits}
    where ${inCycle(importedCredits.accountId, importedCredits.earnedOn)}`;
  const count = (rows: SQL) => sql`(select count(*) from ${rows})`.mapWith(Number);
  const sumCredit = (rows: SQL) =>
    sql`(select coalesce(sum(credit), 0) from ${rows})`.mapWith(Number);
  return {
    certificates: count(certified),
    certified_credit: sumCredit(certified),
    outside_activities: count(declared),
    declared_credit: sumCredit(declared),
    imported_activities: count(imported),
    imported_credit: sumCredit(imported),
  };
}

/** `getCreditTowardsTarget` for a query on many accounts. */
export function creditTowardsTargetSql(cycle: Cycle): SQL<number> {
  const totals = totalsSql(cycle);
  return sql`(${totals.certified_credit} + ${totals.imported_credit})`;
}

const isThisAccount = eq(accounts.id, sql.placeholder('accountId'));

const targetQuery = prepareQuery((db) =>
  db
    .select({ country: accounts.country, date: accounts.licenceExpiresOn, target: cpdTargets })
    .from(accounts)
    .leftJoin(cpdTargets, eq(cpdTargets.country, accounts.country))
    .where(isThisAccount),
);

const totalsQuery = prepareQuery((db) =>
  db
    .select(totalsSql({ from: sql.placeholder('from'), to: sql.placeholder('to') }))
    .from(accounts)
    .where(isThisAccount),
);

/** What the home page, the CPD record and a warning all show. */
export async function loadRenewalStatus(
  db: Db,
  accountId: number,
  now: Date,
): Promise<RenewalStatus> {
  const { country, date, target } = firstOrNotFound(
    await targetQuery(db, { accountId }),
    'account',
  );
  const today = getDayInCountry(country ?? 'India', now);
  const dates = { today, licence_expires_on: date ?? '' };
  if (!target) return { ...dates, progress: null };
  const cycle = getCurrentCycle(today, target, date);
  const totals = firstOrNotFound(await totalsQuery(db, { accountId, ...cycle }), 'account');
  return {
    ...dates,
    progress: { target: target.credit, target_note: target.note, ...cycle, ...totals },
  };
}
