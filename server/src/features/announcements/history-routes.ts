import * as calls from '@vetportal/contract/announcements';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, arrayContained, desc, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage } from '../../platform/db/lists';
import { ConflictError, firstOrNotFound } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import { overlapsAdminCountries } from '../../platform/http/scope';
import type { Platform } from '../../platform/platform';
import {
  cancelUnsent,
  estimateSending,
  mailingRecipients,
  mailings,
  resumeMailingOnHold,
} from '../bulk-mail';
import { announcements } from './tables';

/** A mailing's counts cover all its countries, so only an admin of them all sees it. */
const isVisibleTo = (caller: Caller) =>
  and(
    overlapsAdminCountries(caller, mailings.countries),
    arrayContained(mailings.countries, [...caller.adminCountries]),
  );

const waitingSql = sql<number>`(
  select count(*)::int from ${mailingRecipients} where ${mailingRecipients.mailingId} = ${mailings.id})`;

const findMailing = ({ params }: { params: { id: number } }, db: Db) =>
  db.select().from(mailings).where(eq(mailings.id, params.id));

export function historyRoutes(api: Api, platform: Platform): void {
  const { db, audit } = platform;

  async function toMailingResponse(row: {
    mailing: typeof mailings.$inferSelect;
    announcement: typeof announcements.$inferSelect | null;
    waiting: number;
  }): Promise<calls.Mailing> {
    const { mailing, announcement, waiting } = row;
    const { id, countries, total, sent, failed, cancelled } = mailing;
    const isSending = waiting > 0 && !mailing.isOnHold;
    return {
      id,
      subject: mailing.title,
      text: announcement?.text ?? '',
      link: announcement?.link ?? '',
      countries,
      course_title: announcement?.courseTitle ?? '',
      created_by: mailing.createdBy,
      created_at: mailing.createdAt.toISOString(),
      recipients: total,
      sent,
      waiting,
      skipped: total - sent - waiting - failed - cancelled,
      failed,
      cancelled,
      on_hold: waiting > 0 && mailing.isOnHold,
      last_error: isSending ? mailing.lastError : null,
      seconds_left: isSending ? (await estimateSending(db, platform, waiting, id)).seconds : 0,
    };
  }

  api.handle(
    calls.listMailings,
    async ({ caller, query }) => {
      const rows = db
        .select({ mailing: mailings, announcement: announcements, waiting: waitingSql })
        .from(mailings)
        .leftJoin(announcements, eq(announcements.mailingId, mailings.id))
        .where(isVisibleTo(caller))
        .orderBy(desc(mailings.id));
      const page = await fetchPage(query.page, rows, db.$count(mailings, isVisibleTo(caller)));
      return { ...page, results: await Promise.all(page.results.map(toMailingResponse)) };
    },
    { scope: 'filtered' },
  );

  api.handle(
    calls.stopMailing,
    async (request) => {
      const { tx, caller } = request;
      const { id, title } = firstOrNotFound(await findMailing(request, tx), 'mailing');
      const cancelled = await cancelUnsent(tx, id);
      if (cancelled === 0) throw new ConflictError('No message of this mailing is still waiting.');
      const unsent = pluralize(cancelled, 'message');
      await audit(tx, caller, 'Stopped mailing', `${title}, with ${unsent} unsent`);
      return { message: `Stopped. ${unsent} will not be sent.` };
    },
    { scope: findMailing },
  );

  api.handle(
    calls.resumeMailing,
    async (request) => {
      const { tx, caller } = request;
      const { id, title } = firstOrNotFound(await findMailing(request, tx), 'mailing');
      if (await resumeMailingOnHold(tx, platform, id))
        await audit(tx, caller, 'Resumed mailing', title);
      return { message: 'Sending has resumed.' };
    },
    { scope: findMailing },
  );
}
