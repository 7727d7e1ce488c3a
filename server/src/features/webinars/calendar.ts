import type { Schedule } from '@vetportal/contract/webinars-schedule';
import ical, { ICalCalendarMethod, ICalEventStatus, ICalAttendeeStatus } from 'ical-generator';
import type { Db } from '../../platform/db/database';
import { getSenderAddress } from '../../platform/mail/transport';
import type { Platform } from '../../platform/platform';
import { loadPortalName } from '../organisation';
import type { Webinar } from './tables';

/** The fields that emails and calendar entries show. It deliberately omits the meeting link. */
export type WebinarEvent = Schedule &
  Pick<Webinar, 'id' | 'title' | 'description' | 'calendarSequence'>;

export type EmailContext = Pick<Platform, 'settings' | 'clock'> & { portalName: string };

export const loadEmailContext = async (
  db: Db,
  { settings, clock }: Platform,
): Promise<EmailContext> => ({
  settings,
  clock,
  portalName: await loadPortalName(db),
});

export const getWebinarUrl = ({ settings }: EmailContext, { id }: WebinarEvent): string =>
  `${settings.publicUrl}/webinarVetDetail?id=${id}`;

/** An iCalendar file. Its UID never changes, so a calendar updates its existing entry. */
export function createCalendarEntry(
  context: EmailContext,
  webinar: WebinarEvent,
  { method, to }: { method: 'PUBLISH' | 'REQUEST' | 'CANCEL'; to?: string },
): string {
  const { publicUrl } = context.settings;
  const url = getWebinarUrl(context, webinar);
  const calendar = ical({
    prodId: '//Vet Portal//Webinars//EN',
    method: ICalCalendarMethod[method],
  });
  calendar.createEvent({
    id: `webinar-${webinar.id}@${new URL(publicUrl).hostname}`,
    sequence: webinar.calendarSequence,
    stamp: context.clock.now(),
    start: webinar.startsAt,
    end: webinar.endsAt,
    summary: webinar.title,
    description: `${webinar.description}\n\nJoin from ${url}`,
    location: url,
    url,
    status: method === 'CANCEL' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // Calendars act on an invitation only when its organiser is the email's sender.
    organizer: { name: context.portalName, email: getSenderAddress(context.settings) },
    attendees: to ? [{ email: to, rsvp: false, status: ICalAttendeeStatus.ACCEPTED }] : [],
  });
  return calendar.toString();
}
