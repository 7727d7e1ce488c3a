import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { mapInBatches } from '../../../platform/map-in-batches';
import { webinarAttendance, type Webinar } from '../tables';
import { untimedImportSource, type StaysByVet } from './combine-reports';
import { lockAttendees } from './lock-attendees';
import { countMinutes, toScheduleSpan } from './stays';

/** What the confirmed reports show. Of reports that predate `stays`, only the minutes are known. */
export async function loadStays(db: Db, id: number): Promise<StaysByVet> {
  const { webinarId, accountId, minutes, stays } = webinarAttendance;
  const rows = await db
    .select({ accountId, minutes, stays })
    .from(webinarAttendance)
    .where(and(eq(webinarId, id), isNotNull(minutes)));
  return new Map(
    rows.map((row) => [
      row.accountId,
      row.stays ?? [{ source: untimedImportSource, seconds: (row.minutes ?? 0) * 60 }],
    ]),
  );
}

/** Replaces every vet's stays, and counts their minutes by the webinar's schedule. */
export async function saveStays(tx: Db, webinar: Webinar, staysByVet: StaysByVet): Promise<void> {
  const span = toScheduleSpan(webinar);
  const rows = await mapInBatches(staysByVet, ([account_id, stays]) => ({
    account_id,
    stays,
    minutes: countMinutes(stays, span),
  }));
  await lockAttendees(tx, webinar.id, { addedIds: [...staysByVet.keys()] });
  await tx
    .update(webinarAttendance)
    .set({ minutes: null, stays: null })
    .where(eq(webinarAttendance.webinarId, webinar.id));
  // Passed as one value, so that a large report cannot exceed the limit on bind parameters.
  await tx.execute(sql`
    insert into ${webinarAttendance} (webinar_id, account_id, minutes, stays, attended)
    select ${webinar.id}::int, account_id, minutes, stays, false
    from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      as report (account_id int, minutes int, stays jsonb)
    on conflict (webinar_id, account_id)
      do update set minutes = excluded.minutes, stays = excluded.stays`);
}
