import * as calls from '@vetportal/contract/failed-mail';
import { counted } from '@vetportal/contract/pluralize';
import { and, desc, eq, gt, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { fetchPage, mapPage, matchesSearch } from '../../platform/db/listing';
import { ConflictError, NotFoundError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { unsentMail } from '../../platform/mail/tables';
import type { Platform } from '../../platform/platform';

const { id, letter, lastError, expiresAt } = unsentMail;
const gone = () =>
  new NotFoundError('That mail has been sent or replaced, or has expired, in the meantime.');

export function failedMailRoutes(api: Api, { db, clock, mail, audit }: Platform): void {
  // An expired code or reminder is of no use to anyone, so it is neither shown nor sent.
  const failed = () => and(isNotNull(lastError), or(isNull(expiresAt), gt(expiresAt, clock.now())));

  api.handle(calls.listFailedMail, async ({ query, body }) => {
    const wanted = and(
      failed(),
      matchesSearch(body.search, sql`${letter}->>'to'`, sql`${letter}->>'subject'`, lastError),
    );
    const rows = db.select().from(unsentMail).where(wanted).orderBy(desc(id));
    return mapPage(await fetchPage(query.page, rows, db.$count(unsentMail, wanted)), (row) => ({
      id: row.id,
      to: row.letter.to,
      subject: row.letter.subject,
      failed_at: (row.failedAt ?? row.queuedAt).toISOString(),
      reason: row.lastError ?? '',
      overtaken: row.overtaken,
    }));
  });

  api.handle(calls.resendLetter, async ({ tx, caller, params }) => {
    const thatLetter = and(failed(), eq(id, params.id));
    if ((await mail.sendAgain(tx, thatLetter)) === 0) {
      if ((await tx.$count(unsentMail, thatLetter)) === 0) throw gone();
      throw new ConflictError(calls.overtakenMail, { code: 'mail_overtaken' });
    }
    await audit(tx, caller, 'Sent mail again', '1 letter');
    return { message: 'The mail is queued to be sent again.' };
  });

  api.handle(calls.resendFailedMail, async ({ tx, caller }) => {
    const queued = await mail.sendAgain(tx, failed());
    if (queued > 0) await audit(tx, caller, 'Sent mail again', counted(queued, 'letter'));
    return { queued };
  });

  api.handle(calls.discardLetter, async ({ tx, caller, params }) => {
    const [row] = await tx
      .delete(unsentMail)
      .where(and(failed(), eq(id, params.id)))
      .returning({ letter });
    if (!row) throw gone();
    await audit(tx, caller, 'Discarded mail', row.letter.subject);
    return { message: 'The mail is discarded.' };
  });
}
