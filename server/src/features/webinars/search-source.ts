import { getDurationMinutes, hasEnded } from '@vetportal/contract/webinars-schedule';
import { inArray, sql } from 'drizzle-orm';
import { foldedColumn } from '../../platform/db/search';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import type { SearchSource } from '../../platform/search/source';
import { webinars, webinarSpeakers } from './tables';
import { isListedForVet } from './vet-views';

export function createWebinarSearch({ db, clock }: Platform, vet: Caller): SearchSource {
  const { id } = webinars;
  const { webinarId, name } = webinarSpeakers;
  return {
    items: sql`select ${id}, ${foldedColumn(webinars, 'title')} as title from ${webinars}
      where ${isListedForVet(vet)}`,
    fields: [
      { from: webinars, id, folded: foldedColumn(webinars, 'text'), text: webinars.description },
      {
        from: webinarSpeakers,
        id: webinarId,
        folded: foldedColumn(webinarSpeakers, 'name'),
        text: name,
      },
    ],
    async describe(ids) {
      const rows = await db.select().from(webinars).where(inArray(id, ids));
      return rows.map((webinar) => {
        const whenEnded = webinar.recording ? 'Recording' : 'Ended, no recording';
        return {
          id: webinar.id,
          title: webinar.title,
          path: `/webinarVetDetail?id=${webinar.id}`,
          details: [hasEnded(webinar, clock.now()) ? whenEnded : 'Live webinar'],
          seconds: getDurationMinutes(webinar) * 60,
          starts_at: webinar.startsAt.toISOString(),
        };
      });
    },
  };
}
