import type { Country } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import * as calls from '@vetportal/contract/member-invitations';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, eq, isNotNull, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { expectOne } from '../../../platform/db/rows';
import { ConflictError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { accounts } from '../../accounts';
import { countRecipients, estimateSending, queueBulkMail } from '../../bulk-mail';
import { invitationMail } from './invitation-mail';

// `invitedAt` is set as each mail is sent. So those whom a stopped mailing did not reach can be
// invited again, and a reminder cannot follow on the heels of an invitation that waited for weeks.
function isDue(country: Country, remind: boolean, now: Date): SQL | undefined {
  const longEnoughAgo = dayjs.utc(now).subtract(calls.reminderAfterDays, 'day').toDate();
  return and(
    eq(accounts.country, country),
    remind ? lte(accounts.invitedAt, longEnoughAgo) : isNull(accounts.invitedAt),
  );
}

const countWhere = (condition: SQL | undefined) =>
  sql<number>`(count(*) filter (where ${condition}))::int`;

async function loadStatus(platform: Platform, country: Country): Promise<calls.InvitationStatus> {
  const { db, clock } = platform;
  const isInCountry = eq(accounts.country, country);
  const isOutside = isNull(accounts.activatedAt);
  const counts = await db
    .select({
      not_invited: countWhere(and(isOutside, isNull(accounts.invitedAt))),
      invited: countWhere(and(isOutside, isNotNull(accounts.invitedAt))),
      joined: countWhere(isNotNull(accounts.activatedAt)),
    })
    .from(accounts)
    .where(and(eq(accounts.status, 'approved'), isInCountry, isNotNull(accounts.importedAt)));

  async function loadOffer(remind: boolean) {
    const where = isDue(country, remind, clock.now());
    const recipients = await countRecipients(db, invitationMail, where);
    return { recipients, estimate: await estimateSending(db, platform, recipients) };
  }
  const withWaiting = await countRecipients(
    db,
    { ...invitationMail, oncePerVet: false },
    isInCountry,
  );
  return {
    country,
    ...expectOne(counts),
    waiting: Math.max(0, withWaiting - (await countRecipients(db, invitationMail, isInCountry))),
    invite: await loadOffer(false),
    remind: await loadOffer(true),
  };
}

export function invitationRoutes(api: Api, platform: Platform): void {
  const { clock, audit } = platform;

  api.handle(
    calls.listInvitationStatus,
    ({ caller }) => Promise.all(caller.adminCountries.map((each) => loadStatus(platform, each))),
    { scope: 'filtered' },
  );

  api.handle(
    calls.inviteMembers,
    async ({ tx, caller, body: { country, remind, recipients: seen = Infinity } }) => {
      const noun = remind ? 'reminder' : 'invitation';
      const { recipients } = await queueBulkMail(tx, platform, invitationMail, {
        where: isDue(country, remind, clock.now()),
        title: remind ? 'Reminder to invited members' : 'Invitation to members',
        countries: [country],
        createdBy: caller.email,
      });
      if (recipients > seen) {
        throw new ConflictError(
          `This would now write to ${pluralize(recipients, 'member')}. Nothing has been sent.`,
        );
      }
      if (recipients === 0) return { recipients, message: `No one is due for a new ${noun}` };
      const action = remind ? 'Reminded members' : 'Invited members';
      await audit(tx, caller, action, `${pluralize(recipients, 'member')} in ${country}`);
      return { recipients, message: `${pluralize(recipients, noun)} queued` };
    },
    { scope: ({ body }) => [{ countries: [body.country] }] },
  );
}
