import type { VetWebinar } from '@vetportal/contract/webinars';

const adminFields = { assigned_speakers: [], read_only_reason: null };

/** Test fixture: a one-hour webinar at 18:45 UTC on 14 March 2031, fetched at `time` that day. */
export function createSampleWebinar(time: string, overrides: object = {}): VetWebinar {
  return {
    webinar_id: 7,
    revision: 1,
    webinar_title: 'Canine parvovirus',
    webinar_description: 'What has changed.',
    webinar_category: 'Medicine',
    webinar_language: 'English',
    webinar_species: 'Canine',
    webinar_country: ['India'],
    webinar_date: '14-03-2031',
    webinar_start_time: '18:45',
    webinar_end_time: '19:45',
    starts_at: '2031-03-14T18:45:00Z',
    ends_at: '2031-03-14T19:45:00Z',
    server_time: `2031-03-14T${time}Z`,
    pastWebinar: time >= '19:45',
    veterinary_association: '',
    disable_enrollment: 'N',
    credit: null,
    accreditation_number: '',
    attendance_by: 'join',
    attendance_share: 75,
    report_confirmed: false,
    evaluation_required: false,
    speaker: [{ speaker_id: 1, speaker_name: 'Dr Rao', speaker_description: '' }],
    teaser: [
      {
        teaser_id: 3,
        teaser_description: 'Fluids',
        teaser_release_date: '10-03-2031',
        sas_teaser_path: '/files/teaser.jpg',
      },
    ],
    sas_webinarimage_path: '/files/cover.jpg',
    sas_invitation_path: '/files/invitation.pdf',
    sas_logo_path: null,
    recording_renditions: [],
    sas_recordedvideo_path: 'Null',
    recording_course: null,
    register: 'Y',
    joined: 'N',
    attended: 'N',
    evaluated: false,
    ...adminFields,
    ...overrides,
  };
}
