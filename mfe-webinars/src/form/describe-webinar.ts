import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { parseWebinarDay } from '@vetportal/contract/webinars-schedule';
import { describeFile, type Description } from '@vetportal/shared-ui/form';
import { formatDay, formatZone } from '@vetportal/shared-ui/format';
import { formatDateAndTimes, getWebinarSchedule } from '../schedule/times';

// Display text for each saved field. On an edit conflict, a form compares two of these
// descriptions to list what another admin has changed.

export function describeTime(webinar: AdminWebinar): Description {
  const { startsAt, endsAt } = getWebinarSchedule(webinar);
  return { 'Date and time': `${formatDateAndTimes(startsAt, endsAt)} ${formatZone(startsAt)}` };
}

export const describeCorrectable = (webinar: AdminWebinar): Description => ({
  Title: webinar.webinar_title,
  'Webinar URL': webinar.webinar_link,
  ...describeTime(webinar),
  Speakers: webinar.speaker
    .map(({ speaker_name: name, speaker_description: description }) =>
      description ? `${name} (${description})` : name,
    )
    .join(', '),
});

export const describeRule = ({
  attendance_by,
  attendance_share,
  evaluation_required,
}: AdminWebinar): Description => ({
  'Attendance goes by':
    attendance_by === 'join' ? 'Pressing Join' : `The meeting's report, at ${attendance_share}%`,
  Evaluation: evaluation_required ? 'Required for the certificate' : 'Optional',
});

export function describeWebinar(webinar: AdminWebinar): Description {
  const teasers = webinar.teaser.flatMap((teaser, index) => {
    const day = formatDay(parseWebinarDay(teaser.teaser_release_date) ?? '');
    return [
      [`Teaser ${index + 1}`, `${teaser.teaser_description}, from ${day}`],
      [`Teaser ${index + 1} image`, describeFile(teaser.sas_teaser_path)],
    ] as const;
  });
  return {
    Status: webinar.is_published === 'PUBLISHED' ? 'Published' : 'Unpublished',
    ...describeCorrectable(webinar),
    Description: webinar.webinar_description,
    Category: webinar.webinar_category,
    Species: webinar.webinar_species,
    Language: webinar.webinar_language,
    Country: webinar.webinar_country.join(', '),
    'Veterinary association': webinar.veterinary_association,
    'Enrollment closes':
      webinar.disable_enrollment === 'Y' ? '2 hours before the start' : 'At the end',
    ...describeRule(webinar),
    Credit: webinar.credit,
    'Accreditation number': webinar.accreditation_number,
    'Webinar image': describeFile(webinar.sas_webinarimage_path),
    Invitation: describeFile(webinar.sas_invitation_path),
    Logo: describeFile(webinar.sas_logo_path),
    ...Object.fromEntries(teasers),
  };
}
