import type { Announcement } from '@vetportal/contract/announcements';
import type { Country } from '@vetportal/contract/countries';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { hasRow } from '../../platform/db/exists';
import { expectOne } from '../../platform/db/rows';
import { accounts, isMailableVet } from '../accounts';
import { mailings, type BulkMailContent, type BulkMailKind } from '../bulk-mail';
import { enrolments, isUnfinished } from '../courses';
import { announcements } from './tables';

/** A condition on `accounts`. */
export function isInAudience(
  countries: readonly Country[],
  unfinishedCourseId: number | null,
): SQL | undefined {
  const isUnfinishedLearner = sql`exists (
    select from ${enrolments}
    where ${enrolments.accountId} = ${accounts.id} and ${enrolments.courseId} = ${unfinishedCourseId}
      and ${isUnfinished})`;
  return and(
    inArray(accounts.country, [...countries]),
    unfinishedCourseId === null ? undefined : isUnfinishedLearner,
  );
}

export function toAnnouncementContent({
  subject,
  text,
  link,
}: Pick<Announcement, 'subject' | 'text' | 'link'>): BulkMailContent {
  return {
    subject,
    paragraphs: text.replace(/\r\n?/g, '\n').split(/\n\s*\n/),
    action: link ? { label: 'Find out more', url: link } : undefined,
  };
}

export const announcementMail: BulkMailKind = {
  name: 'announcement',
  isEligible: isMailableVet,
  async compose(tx, { vet, mailingId }) {
    const { mailings: mailing, announcements: announcement } = expectOne(
      await tx
        .select()
        .from(announcements)
        .innerJoin(mailings, eq(mailings.id, announcements.mailingId))
        .where(eq(mailings.id, mailingId)),
    );
    // The vet may have finished the course, or moved to the other country, while waiting.
    const audience = isInAudience(mailing.countries, announcement.unfinishedCourseId);
    if (!(await hasRow(tx, accounts, and(eq(accounts.id, vet.id), audience)))) return null;
    return toAnnouncementContent({ ...announcement, subject: mailing.title });
  },
};
