import { timeZones, type Country } from '@vetportal/contract/countries';
import { toWallClock } from '../../platform/days';
import type { Letter } from '../../platform/mail/letter';
import type { QueueOptions } from '../../platform/mail/mail';
import { calendarEntry, pageUrl, type Occasion, type Sender } from './calendar';

export interface Reader {
  email: string;
  country: Country | null;
}

const howToJoin = 'Join opens on the portal 15 minutes before the start.';

interface Kind {
  subject: string;
  opening: string;
  closing: string;
  method?: 'REQUEST' | 'CANCEL';
  /** If true, earlier unsent emails about the webinar still go out. Otherwise it replaces them. */
  keepsEarlier?: boolean;
}

const kinds = {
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
} satisfies Record<string, Kind>;

/** What a correction has changed, apart from the time. */
export interface Changes {
  newTitle?: boolean;
  newLink?: boolean;
  /** What a new time means for those who had pressed Join, if anyone had. */
  joins?: 'kept' | 'dropped';
}

function describeChanges({ newTitle, newLink, joins }: Changes): string[] {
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
  kind: keyof typeof kinds,
  { id }: Pick<Occasion, 'id'>,
): QueueOptions {
  const { keepsEarlier }: Kind = kinds[kind];
  return { bulk: true, topic: `webinar-${id}`, supersedes: !keepsEarlier };
}

/** Returns a function that builds a recipient's email. Times are formatted once for thousands. */
export function prepareWebinarLetter(
  sender: Sender,
  kind: keyof typeof kinds,
  webinar: Occasion,
  changes: Changes = {},
): (reader: Reader) => Letter {
  const { subject, opening, closing, method }: Kind = kinds[kind];
  const inUtc = `${describeTimes(webinar, 'UTC')} UTC`;
  const inCountry: Record<Country, string> = {
    India: `${describeTimes(webinar, timeZones.India)} in India`,
    Philippines: `${describeTimes(webinar, timeZones.Philippines)} in the Philippines`,
  };
  return ({ email: to, country }) => ({
    to,
    subject: `${subject}: ${webinar.title}`,
    paragraphs: [
      opening,
      [webinar.title, ...(country ? [inCountry[country]] : []), inUtc].join('\n'),
      ...describeChanges(changes),
      closing,
    ],
    action:
      kind === 'cancelled'
        ? { label: 'See other webinars', url: `${sender.settings.publicUrl}/webinar` }
        : { label: 'Open the webinar', url: pageUrl(sender, webinar) },
    calendar: method && { method, content: calendarEntry(sender, webinar, { method, to }) },
  });
}

function describeTimes({ startsAt, endsAt }: Occasion, timeZone: string): string {
  const [start, end] = [toWallClock(startsAt, timeZone), toWallClock(endsAt, timeZone)];
  return `${start.format('dddd, D MMMM YYYY, HH:mm')} to ${end.format('HH:mm')}`;
}
