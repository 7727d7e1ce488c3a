import type { Schedule } from '@vetportal/contract/webinars-schedule';
import ical, { ICalCalendarMethod, ICalEventStatus, ICalAttendeeStatus } from 'ical-generator';
import type { Platform } from '../../platform/platform';
import type { Webinar } from './tables';

/** The fields that emails and calendar entries show. It deliberately omits the meeting link. */
export type Occasion = Schedule &
  Pick<Webinar, 'id' | 'title' | 'description' | 'calendarSequence'>;

export type Sender = Pick<Platform, 'settings' | 'clock'>;

export const pageUrl = ({ settings }: Sender, { id }: Occasion): string =>
  `${settings.publicUrl}/webinarVetDetail?id=${id}`;

/** An iCalendar file. Its UID never changes, so a calendar updates its existing entry. */
export function calendarEntry(
  sender: Sender,
  webinar: Occasion,
  { method, to }: { method: 'PUBLISH' | 'REQUEST' | 'CANCEL'; to?: string },
): string {
  const { publicUrl, mailFrom } = sender.settings;
  const url = pageUrl(sender, webinar);
  const calendar = ical({
    prodId: '//Vet Portal//Webinars//EN',
    method: ICalCalendarMethod[method],
  });
  calendar.createEvent({
    id: `webinar-${webinar.id}@${new URL(publicUrl).hostname}`,
    sequence: webinar.calendarSequence,
    stamp: sender.clock.now(),
    start: webinar.startsAt,
    end: webinar.endsAt,
    summary: webinar.title,
    description: `${webinar.description}\n\nJoin from ${url}`,
    location: url,
    url,
    status: method === 'CANCEL' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // Calendars act on an invitation only when its organiser is the email's sender.
    organizer: { name: 'Vet Portal', email: /<(.+)>/.exec(mailFrom)?.[1] ?? mailFrom },
    attendees: to ? [{ email: to, rsvp: false, status: ICalAttendeeStatus.ACCEPTED }] : [],
  });
  return calendar.toString();
}
