import {
  noRecording,
  type RecordingCourse,
  type WebinarDetails,
} from '@vetportal/contract/webinars';
import { hasEnded, formatWebinarDay } from '@vetportal/contract/webinars-schedule';
import { sql } from 'drizzle-orm';
import {
  renditionsSql,
  toPlayableUrl,
  toRenditionsResponse,
  type StoredRenditions,
} from '../../platform/conversions/playable';
import type { Files } from '../../platform/files/files';
import { summaryColumns, toSummaryResponse, type SummaryRow } from './summary';
import { webinars, webinarTeasers } from './tables';

type Teaser = Pick<
  typeof webinarTeasers.$inferSelect,
  'id' | 'description' | 'releaseDay' | 'image'
>;

export const detailColumns = {
  ...summaryColumns,
  renditions: renditionsSql(webinars.recording),
  teasers: sql<Teaser[]>`(
    select coalesce(json_agg(json_build_object(
      'id', ${webinarTeasers.id},
      'description', ${webinarTeasers.description},
      'releaseDay', ${webinarTeasers.releaseDay},
      'image', ${webinarTeasers.image}
    ) order by ${webinarTeasers.position}), '[]')
    from ${webinarTeasers} where ${webinarTeasers.webinarId} = ${webinars.id})`,
};

export interface DetailRow extends SummaryRow {
  teasers: Teaser[];
  renditions: StoredRenditions | null;
  recordingCourse: RecordingCourse | null;
}

export const toYesOrNo = (value: boolean | null): 'Y' | 'N' => (value ? 'Y' : 'N');

export function toDetailsResponse(row: DetailRow, files: Files, now: Date): WebinarDetails {
  const { webinar } = row;
  return {
    ...toSummaryResponse(row, files),
    revision: webinar.revision,
    veterinary_association: webinar.association,
    webinar_language: webinar.language,
    webinar_species: webinar.species,
    webinar_country: webinar.countries,
    disable_enrollment: toYesOrNo(webinar.closesEarly),
    accreditation_number: webinar.accreditationNumber,
    attendance_by: webinar.attendanceBy,
    attendance_share: webinar.attendanceShare,
    report_confirmed: webinar.reportConfirmedAt !== null,
    evaluation_required: webinar.evaluationRequired,
    teaser: row.teasers.map((teaser) => ({
      teaser_id: teaser.id,
      teaser_description: teaser.description,
      teaser_release_date: formatWebinarDay(teaser.releaseDay),
      sas_teaser_path: files.url(teaser.image),
    })),
    sas_logo_path: files.url(webinar.logo),
    sas_invitation_path: files.url(webinar.invitation) ?? '',
    sas_recordedvideo_path: toPlayableUrl(files, webinar.recording, row.renditions) ?? noRecording,
    recording_renditions: toRenditionsResponse(files, row.renditions),
    recording_course: row.recordingCourse,
    pastWebinar: hasEnded(webinar, now),
    server_time: now.toISOString(),
  };
}
