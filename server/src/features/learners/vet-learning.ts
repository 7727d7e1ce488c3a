import type { RecordPeriod } from '@vetportal/contract/cpd';
import type { LearningFilters, LearningKind, VetLearning } from '@vetportal/contract/vet-learning';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { matchesSearch } from '../../platform/db/lists';
import { firstOrNotFound } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import {
  loadWaitingCertificates,
  toListedCertificateResponse,
  toWaitingCertificateResponse,
} from '../certificates';
import { enrolments } from '../courses';
import { loadVetRecord } from '../cpd';
import { loadVetWebinars } from '../webinars';
import { learnerDetailColumns, loadEnrolmentReports } from './progress';

export async function requireVet(db: Db, vetId: number): Promise<VetLearning['vet']> {
  const isVet = and(eq(accounts.id, vetId), isNotNull(accounts.country));
  return firstOrNotFound(await db.select(learnerDetailColumns).from(accounts).where(isVet), 'vet');
}

async function loadCourses(db: Db, vetId: number, now: Date): Promise<VetLearning['courses']> {
  const rows = await db
    .select({ id: enrolments.id })
    .from(enrolments)
    .where(eq(enrolments.accountId, vetId))
    .orderBy(desc(enrolments.lastActiveAt), desc(enrolments.id));
  const reports = await loadEnrolmentReports(
    db,
    rows.map(({ id }) => id),
    now,
  );
  return reports.map(({ course, progress }) => ({ ...course, ...progress }));
}

/** In the database, so that a search means the same here as in every other list. */
async function findMatchingTitles(db: Db, titles: string[], search: string[]): Promise<string[]> {
  const matches = matchesSearch(search, sql`title`);
  if (!matches) return titles;
  const { rows } = await db.execute<{ title: string }>(
    sql`select title from unnest(${sql.param(titles)}::text[]) title where ${matches}`,
  );
  return rows.map(({ title }) => title);
}

const overlaps = ({ from, to }: RecordPeriod, first: string, last = first) =>
  from <= last && (!to || first <= to);

export async function loadVetLearning(
  { db, clock, settings }: Platform,
  { user_id: vetId, search, kind: kinds, from, to }: LearningFilters,
): Promise<VetLearning> {
  const [now, period] = [clock.now(), { from, to }];
  const vet = await requireVet(db, vetId);
  const record = await loadVetRecord(db, vetId, period, now);
  const courses = (await loadCourses(db, vetId, now)).filter((course) =>
    overlaps(period, course.enrolled_on, course.last_active_on),
  );
  const webinars = (await loadVetWebinars(db, vetId, now)).filter(({ date }) =>
    overlaps(period, date),
  );
  const waiting = (await loadWaitingCertificates(db, vetId)).filter(({ earnedOn }) =>
    overlaps(period, earnedOn),
  );

  const lists = [courses, webinars, waiting, record.certificates, record.imported];
  const titles = lists.flatMap((entries) => entries.map(({ title }) => title));
  const matchingTitles = new Set(await findMatchingTitles(db, titles, search));
  const pick = <Entry extends { title: string }>(kind: LearningKind, entries: Entry[]) =>
    kinds.length === 0 || kinds.includes(kind)
      ? entries.filter(({ title }) => matchingTitles.has(title))
      : [];
  const { certificates, certified_credit, imported_activities, imported_credit } = record.totals;

  return {
    vet,
    courses: pick('course', courses),
    webinars: pick('webinar', webinars),
    certificates: pick('certificate', record.certificates).map((certificate) =>
      toListedCertificateResponse(settings.publicUrl, certificate),
    ),
    waiting_certificates: pick('certificate', waiting).map(toWaitingCertificateResponse),
    imported_credits: pick('imported', record.imported).map(
      ({ title, provider, earnedOn, credit }) => ({ title, provider, date: earnedOn, credit }),
    ),
    totals: { certificates, certified_credit, imported_activities, imported_credit },
  };
}
