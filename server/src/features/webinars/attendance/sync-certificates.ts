import { hasEnded } from '@vetportal/contract/webinars-schedule';
import { and, eq, lte, ne, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { inTransaction } from '../../../platform/db/transactions';
import { ForbiddenError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import {
  assertNotWaiting,
  findCertificate,
  issueCertificates,
  withdrawCertificates,
  type Certificate,
} from '../../certificates';
import { isPublished, lockWebinar, loadSpeakers } from '../find-webinar';
import { webinarAttendance, webinars, type Webinar } from '../tables';
import { lockAttendees } from './lock-attendees';

const isCertificateOutOfSync = ne(webinarAttendance.attended, webinarAttendance.certified);

/** After the end, issues and withdraws certificates to match attendance. Lock the webinar first. */
export async function syncCertificates(tx: Db, webinar: Webinar, now: Date): Promise<void> {
  if (!hasEnded(webinar, now)) return;
  await lockAttendees(tx, webinar.id, { condition: isCertificateOutOfSync });
  const changed = await tx
    .update(webinarAttendance)
    .set({ certified: sql`${webinarAttendance.attended}` })
    .where(and(eq(webinarAttendance.webinarId, webinar.id), isCertificateOutOfSync))
    .returning();
  if (changed.length === 0) return;

  const speaker = (await loadSpeakers(tx, webinar.id))[0]?.name;
  const activity = { ...webinar, kind: 'webinar', speaker } as const;
  const getAccountIds = (attended: boolean) =>
    changed.filter((row) => row.attended === attended).map((row) => row.accountId);
  // Dated by the start time, because that is the date that was announced to the vet.
  await issueCertificates(tx, getAccountIds(true), activity, webinar.startsAt, now);
  await withdrawCertificates(tx, getAccountIds(false), activity, now);
}

/** Scheduled job that issues certificates to the attendees of every webinar that has ended. */
export async function certifyEndedWebinars({ db, clock }: Platform): Promise<void> {
  const now = clock.now();
  const outOfSync = await db
    .selectDistinct({ id: webinars.id })
    .from(webinarAttendance)
    .innerJoin(webinars, eq(webinars.id, webinarAttendance.webinarId))
    .where(and(isCertificateOutOfSync, lte(webinars.endsAt, now)));
  for (const { id } of outOfSync) {
    await inTransaction(db, async (tx) => syncCertificates(tx, await lockWebinar(tx, id), now));
  }
}

/** Issues any outstanding certificates, since a vet may ask before the scheduled job next runs. */
export async function findOrIssueCertificate(
  tx: Db,
  { clock }: Platform,
  vet: Caller,
  id: number,
): Promise<Certificate> {
  const activity = { kind: 'webinar', id } as const;
  await assertNotWaiting(tx, vet.id, activity);
  const existing = await findCertificate(tx, vet.id, activity);
  if (existing) return existing;

  const webinar = await lockWebinar(tx, id, isPublished);
  await syncCertificates(tx, webinar, clock.now());
  await assertNotWaiting(tx, vet.id, activity);
  const issued = await findCertificate(tx, vet.id, activity);
  if (!issued) throw new ForbiddenError(getNoCertificateReason(webinar, clock.now()));
  return issued;
}

function getNoCertificateReason(webinar: Webinar, now: Date): string {
  if (!hasEnded(webinar, now)) return 'The certificate is available once the webinar has ended.';
  if (webinar.attendanceBy === 'report' && !webinar.reportConfirmedAt) {
    return "Certificates for this webinar wait for the meeting's attendance report.";
  }
  return 'You are not recorded as having attended this webinar.';
}
