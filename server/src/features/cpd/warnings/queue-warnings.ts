import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { and, between, eq, sql, type SQL } from 'drizzle-orm';
import { getDayInCountry } from '../../../platform/days';
import { inTransaction } from '../../../platform/db/transactions';
import type { Platform } from '../../../platform/platform';
import { accounts } from '../../accounts';
import { mailingRecipients, queueBulkMail } from '../../bulk-mail';
import { getCurrentCycle } from '../cycle';
import { creditTowardsTargetSql } from '../progress';
import { cpdTargets, renewalWarnings } from '../tables';
import { firstWarningDays, getDueWarning } from './schedule';
import { renewalWarningMail } from './warning-mail';

type Target = typeof cpdTargets.$inferSelect;

const addDays = (day: string, days: number) => dayjs.utc(day).add(days, 'day').format(isoDayFormat);

/** The table `due`: each renewal date that has a warning due, with its cycle. */
function dueDatesSql(today: string, target: Target): SQL {
  const rows = Array.from({ length: firstWarningDays + 1 }, (_, daysLeft) => {
    const warning = getDueWarning(daysLeft);
    if (!warning) return [];
    const date = addDays(today, daysLeft);
    const { from, to } = getCurrentCycle(today, target, date);
    return sql`(${date}::date, ${warning}::int, ${from}::date, ${to}::date)`;
  }).flat();
  return sql`(values ${sql.join(rows, sql`, `)}) due (expires_on, days_ahead, first_day, last_day)`;
}

/** A condition on `accounts`. It reads only the vets whose date is near, by its index. */
function needsWarning(today: string, target: Target): SQL | undefined {
  const credit = creditTowardsTargetSql({ from: sql`due.first_day`, to: sql`due.last_day` });
  const { accountId, expiresOn, daysAhead } = renewalWarnings;
  return and(
    eq(accounts.country, target.country),
    between(accounts.licenceExpiresOn, today, addDays(today, firstWarningDays)),
    sql`exists (select from ${dueDatesSql(today, target)}
      where due.expires_on = ${accounts.licenceExpiresOn}
        and not exists (select from ${renewalWarnings}
          where (${accountId}, ${expiresOn}, ${daysAhead}) = (${accounts.id}, due.expires_on, due.days_ahead))
        and ${credit} < ${target.credit}::numeric)`,
  );
}

/** Queues the warnings that are due and have not been queued, as one mailing for each country. */
export async function queueRenewalWarnings(platform: Platform): Promise<void> {
  for (const target of await platform.db.select().from(cpdTargets)) {
    const today = getDayInCountry(target.country, platform.clock.now());
    await inTransaction(platform.db, async (tx) => {
      // This locks out other processes until the commit, after which they see the rows below.
      const { mailingId } = await queueBulkMail(tx, platform, renewalWarningMail, {
        where: needsWarning(today, target),
        title: 'Renewal warnings',
        countries: [target.country],
        createdBy: 'the portal',
      });
      if (mailingId === null) return;
      await tx.execute(sql`
        insert into ${renewalWarnings} (account_id, expires_on, days_ahead)
        select ${accounts.id}, due.expires_on, due.days_ahead from ${mailingRecipients}
        join ${accounts} on ${accounts.id} = ${mailingRecipients.accountId}
        join ${dueDatesSql(today, target)} on due.expires_on = ${accounts.licenceExpiresOn}
        where ${mailingRecipients.mailingId} = ${mailingId}
        on conflict do nothing`);
    });
  }
}
