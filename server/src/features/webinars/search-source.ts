import { getDurationMinutes, hasEnded } from '@vetportal/contract/webinars-schedule';
import { sql } from 'drizzle-orm';
import { foldedColumn } from '../../platform/db/search';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { defineResults, type SearchSource } from '../../platform/search/source';
import { webinars, webinarSpeakers } from './tables';
import { isListedForVet } from './vet-views';

export function createWebinarSearch({ clock }: Platform, vet: Caller): SearchSource {
  const { id, title, recording, startsAt, endsAt } = webinars;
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
    results: defineResults(webinars, { id, title, recording, startsAt, endsAt }, (webinar) => {
      const schedule = { startsAt: new Date(webinar.startsAt), endsAt: new Date(webinar.endsAt) };
      const whenEnded = webinar.recording ? 'Recording' : 'Ended, no recording';
      return {
        title: webinar.title,
        path: `/webinarVetDetail?id=${webinar.id}`,
        details: [hasEnded(schedule, clock.now()) ? whenEnded : 'Live webinar'],
        seconds: getDurationMinutes(schedule) * 60,
        starts_at: schedule.startsAt.toISOString(),
      };
    }),
  };
}
