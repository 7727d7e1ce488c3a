import { timeZones, type Country } from '@vetportal/contract/countries';
import { toWallClock } from '../../platform/days';
import type { Email } from '../../platform/mail/email';
import type { QueueOptions } from '../../platform/mail/mail';
import {
  createCalendarEntry,
  getWebinarUrl,
  type WebinarEvent,
  type EmailContext,
} from './calendar';

export interface Recipient {
  email: string;
  country: Country | null;
}

const howToJoin = 'Join opens on the portal 15 minutes before the start.';

interface EmailTemplate {
  subject: string;
  opening: string;
  closing: string;
  method?: 'REQUEST' | 'CANCEL';
  /** If true, earlier unsent emails about the webinar still go out. Otherwise it replaces them. */
  keepsEarlier?: boolean;
}

const templates = {
  enrolled: {
    subject: 'You are enrolled',
    opening: 'You have a place in this webinar. The invitation attached adds it to your calendar.',
    closing: howToJoin,
    method: 'REQUEST',
  },
  moved: {
    subject: 'New time',
    opening: 'This webinar has moved to the time below. You are still enrolled.',
    // This email may replace an unsent one about a new link.
    closing: `${howToJoin} It always gives the current meeting link.`,
    method: 'REQUEST',
  },
  corrected: {
    subject: 'Details changed',
    opening: 'The details of this webinar have changed. You are still enrolled.',
    closing: howToJoin,
    method: 'REQUEST',
    keepsEarlier: true,
  },
  reminder: {
    subject: 'Reminder',
    opening: 'Your webinar is coming up.',
    closing: howToJoin,
    keepsEarlier: true,
  },
  unenrolled: {
    subject: 'You are no longer enrolled',
    opening: 'You gave up your place in this webinar.',
    closing: 'The update attached takes it off your calendar.',
    method: 'CANCEL',
  },
  cancelled: {
    subject: 'Cancelled',
    opening: 'We are sorry: this webinar has been cancelled.',
    closing: 'The update attached takes it off your calendar.',
    method: 'CANCEL',
  },
} satisfies Record<string, EmailTemplate>;

/** What a correction has changed, apart from the time. */
export interface WebinarChanges {
  newTitle?: boolean;
  newLink?: boolean;
  /** What a new time means for those who had pressed Join, if anyone had. */
  joins?: 'kept' | 'dropped';
}

function describeChanges({ newTitle, newLink, joins }: WebinarChanges): string[] {
  return [
    newTitle && 'It has a new title, shown above.',
    newLink &&
      'It has a new meeting link. Get it from Join on the portal, and do not use the old one.',
    joins === 'kept' && 'If you have already pressed Join, that still counts.',
    joins === 'dropped' &&
      'If you have already pressed Join, that no longer counts. Press Join again at the new time.',
  ].filter((sentence) => typeof sentence === 'string');
}

export function getMailOptions(
  kind: keyof typeof templates,
  { id }: Pick<WebinarEvent, 'id'>,
): QueueOptions {
  const { keepsEarlier }: EmailTemplate = templates[kind];
  return { bulk: true, topic: `webinar-${id}`, supersedes: !keepsEarlier };
}

/** Returns a function that builds a recipient's email. Times are formatted once for thousands. */
export function prepareWebinarEmail(
  context: EmailContext,
  kind: keyof typeof templates,
  webinar: WebinarEvent,
  changes: WebinarChanges = {},
): (recipient: Recipient) => Email {
  const { subject, opening, closing, method }: EmailTemplate = templates[kind];
  const utcTimes = `${formatTimes(webinar, 'UTC')} UTC`;
  const localTimes = describeLocalTimes(webinar);
  return ({ email: to, country }) => ({
    to,
    subject: `${subject}: ${webinar.title}`,
    paragraphs: [
      opening,
      [webinar.title, ...(country ? [localTimes[country]] : []), utcTimes].join('\n'),
      ...describeChanges(changes),
      closing,
    ],
    action:
      kind === 'cancelled'
        ? { label: 'See other webinars', url: `${context.settings.publicUrl}/webinar` }
        : { label: 'Open the webinar', url: getWebinarUrl(context, webinar) },
    calendar: method && { method, content: createCalendarEntry(context, webinar, { method, to }) },
  });
}

/** When it is held, by each country's clocks. */
export const describeLocalTimes = (webinar: WebinarEvent): Record<Country, string> => ({
  India: `${formatTimes(webinar, timeZones.India)} in India`,
  Philippines: `${formatTimes(webinar, timeZones.Philippines)} in the Philippines`,
});

function formatTimes({ startsAt, endsAt }: WebinarEvent, timeZone: string): string {
  const [start, end] = [toWallClock(startsAt, timeZone), toWallClock(endsAt, timeZone)];
  return `${start.format('dddd, D MMMM YYYY, HH:mm')} to ${end.format('HH:mm')}`;
}
