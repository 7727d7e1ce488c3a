import type { Country } from '@vetportal/contract/countries';
import type { WebinarSummary } from '@vetportal/contract/webinars';
import {
  formatUtcDay,
  formatUtcTime,
  formatWebinarDay,
} from '@vetportal/contract/webinars-schedule';
import { and, eq, gt, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { prepareQuery } from '../../platform/db/prepared';
import { firstOrNotFound } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { categories } from '../taxonomy';
import { isPublished } from './find-webinar';
import { webinars, webinarSpeakers, type Webinar } from './tables';

/** The columns of a summary. A query that selects them must join `categories`. */
export const summaryColumns = {
  webinar: webinars,
  category: categories.name,
  speakers: sql<WebinarSummary['speaker']>`(
    select coalesce(json_agg(json_build_object(
      'speaker_id', ${webinarSpeakers.id},
      'speaker_name', ${webinarSpeakers.name},
      'speaker_description', ${webinarSpeakers.description}
    ) order by ${webinarSpeakers.position}), '[]')
    from ${webinarSpeakers} where ${webinarSpeakers.webinarId} = ${webinars.id})`,
};

export interface SummaryRow {
  webinar: Webinar;
  category: string | null;
  speakers: WebinarSummary['speaker'];
}

export const isCategoryOfWebinar = eq(categories.id, webinars.categoryId);

export const isOfferedIn = (country: Country | Placeholder): SQL =>
  sql`${country} = any(${webinars.countries})`;

export function toSummaryResponse(row: SummaryRow, files: Platform['files']): WebinarSummary {
  const { webinar } = row;
  return {
    webinar_id: webinar.id,
    webinar_title: webinar.title,
    webinar_description: webinar.description,
    webinar_category: row.category ?? '',
    webinar_date: formatWebinarDay(formatUtcDay(webinar.startsAt)),
    webinar_start_time: formatUtcTime(webinar.startsAt),
    webinar_end_time: formatUtcTime(webinar.endsAt),
    starts_at: webinar.startsAt.toISOString(),
    ends_at: webinar.endsAt.toISOString(),
    speaker: row.speakers,
    sas_webinarimage_path: files.url(webinar.image) ?? '',
    credit: webinar.credit,
  };
}

const loadUpcomingRows = prepareQuery((db) =>
  db
    .select(summaryColumns)
    .from(webinars)
    .innerJoin(categories, isCategoryOfWebinar)
    .where(
      and(
        isPublished,
        gt(webinars.endsAt, sql.placeholder('now')),
        isOfferedIn(sql.placeholder('country')),
      ),
    )
    .orderBy(webinars.startsAt, webinars.id)
    .limit(sql.placeholder('limit')),
);

/** A country's published webinars that have not ended, soonest first. Safe to show to visitors. */
export async function loadUpcomingWebinars(
  { db, clock, files }: Pick<Platform, 'db' | 'clock' | 'files'>,
  country: Country,
  limit: number,
): Promise<WebinarSummary[]> {
  const rows = await loadUpcomingRows(db, { now: clock.now().toISOString(), country, limit });
  return rows.map((row) => toSummaryResponse(row, files));
}

/** A draft gives a 404. */
export async function loadPublishedWebinar(db: Db, id: number): Promise<SummaryRow> {
  const rows = await db
    .select(summaryColumns)
    .from(webinars)
    .innerJoin(categories, isCategoryOfWebinar)
    .where(and(isPublished, eq(webinars.id, id)));
  return firstOrNotFound(rows, 'webinar');
}
