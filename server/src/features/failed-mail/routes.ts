import * as calls from '@vetportal/contract/failed-mail';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, desc, eq, gt, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { fetchPage, mapPage, matchesSearch } from '../../platform/db/lists';
import { ConflictError, NotFoundError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { unsentMail } from '../../platform/mail/tables';
import type { Platform } from '../../platform/platform';

const { id, email, lastError, expiresAt } = unsentMail;
const createMailGoneError = () =>
  new NotFoundError('That mail has been sent or replaced, or has expired, in the meantime.');

export function failedMailRoutes(api: Api, { db, clock, mail, audit }: Platform): void {
  // An expired code or reminder is of no use to anyone, so it is neither shown nor sent.
  const isFailed = () =>
    and(isNotNull(lastError), or(isNull(expiresAt), gt(expiresAt, clock.now())));

  api.handle(
    calls.listFailedMail,
    async ({ query, body }) => {
      const condition = and(
        isFailed(),
        matchesSearch(body.search, sql`${email}->>'to'`, sql`${email}->>'subject'`, lastError),
      );
      const rows = db.select().from(unsentMail).where(condition).orderBy(desc(id));
      return mapPage(
        await fetchPage(query.page, rows, db.$count(unsentMail, condition)),
        (row) => ({
          id: row.id,
          to: row.email.to,
          subject: row.email.subject,
          failed_at: (row.failedAt ?? row.queuedAt).toISOString(),
          reason: row.lastError ?? '',
          overtaken: row.overtaken,
        }),
      );
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.resendLetter,
    async ({ tx, caller, params }) => {
      const isThisEmail = and(isFailed(), eq(id, params.id));
      if ((await mail.sendAgain(tx, isThisEmail)) === 0) {
        if ((await tx.$count(unsentMail, isThisEmail)) === 0) throw createMailGoneError();
        throw new ConflictError(calls.supersededEmailMessage, { code: 'mail_overtaken' });
      }
      await audit(tx, caller, 'Sent mail again', '1 e-mail');
      return { message: 'The mail is queued to be sent again.' };
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.resendFailedMail,
    async ({ tx, caller }) => {
      const queued = await mail.sendAgain(tx, isFailed());
      if (queued > 0) await audit(tx, caller, 'Sent mail again', pluralize(queued, 'e-mail'));
      return { queued };
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.discardLetter,
    async ({ tx, caller, params }) => {
      const [row] = await tx
        .delete(unsentMail)
        .where(and(isFailed(), eq(id, params.id)))
        .returning({ email });
      if (!row) throw createMailGoneError();
      await audit(tx, caller, 'Discarded mail', row.email.subject);
      return { message: 'The mail is discarded.' };
    },
    { scope: 'portal' },
  );
}
