import { timeZones } from '@vetportal/contract/countries';
import { getUtcOffset } from '@vetportal/contract/utc-offset';
import type { WebinarForm } from '@vetportal/contract/webinars-form';
import { parseUtcDateTime } from '@vetportal/contract/webinars-schedule';
import type { AnnouncementDraft } from '@vetportal/shared-ui/announcement';
import { formatDate, formatTime } from '@vetportal/shared-ui/format';

export function draftAnnouncement(id: number, webinar: WebinarForm): AnnouncementDraft {
  const startsAt = parseUtcDateTime(webinar.webinar_date, webinar.webinar_start_time);
  const times = webinar.webinar_country.map((country) => {
    if (!startsAt) return '';
    const offset = getUtcOffset(timeZones[country], startsAt);
    return `${country}: ${formatDate(startsAt, 'DD-MMM-YYYY', offset)} at ${formatTime(startsAt, offset)}`;
  });
  return {
    subject: `New webinar: ${webinar.webinar_title}`,
    text: [[webinar.webinar_title, ...times].join('\n'), webinar.webinar_description].join('\n\n'),
    link: `${location.origin}/webinarVetDetail?id=${id}`,
    countries: webinar.webinar_country,
  };
}
