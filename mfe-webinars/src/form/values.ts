import type { FileParts } from '@vetportal/contract/call';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import {
  requiredMessage,
  getMissingForPublishing,
  getPublishErrors,
  validateTeaserDate,
  validateWebinarDate,
  webinarForm,
} from '@vetportal/contract/webinars-form';
import { parseWebinarDay } from '@vetportal/contract/webinars-schedule';
import { toCreditFormValues } from '@vetportal/shared-ui/certificate';
import {
  lazy,
  mixed,
  ValidationError,
  type AnyObjectSchema,
  type ArraySchema,
  type Schema,
} from 'yup';
import { isUnscheduledCopy } from './copy-dates';

let rowsAdded = 0;

/** The key of an unsaved row. It is also the multipart field name of a new teaser's image. */
const createTemporaryId = () => `new-${++rowsAdded}`;

export interface SpeakerValues {
  speaker_id: number | string;
  speaker_name: string;
  speaker_description: string;
}

export interface TeaserValues {
  teaser_id: string;
  is_add: boolean;
  teaser_description: string;
  teaser_release_date: string;
  media: File | null;
}

export const findSavedTeaser = (saved: AdminWebinar | undefined, { teaser_id }: TeaserValues) =>
  saved?.teaser.find((teaser) => String(teaser.teaser_id) === teaser_id);

export const createSpeaker = (): SpeakerValues => ({
  speaker_id: createTemporaryId(),
  speaker_name: '',
  speaker_description: '',
});

export const createTeaser = (): TeaserValues => ({
  teaser_id: createTemporaryId(),
  is_add: true,
  teaser_description: '',
  teaser_release_date: '',
  media: null,
});

/** Dates are YYYY-MM-DD here, as a date input needs. The schema converts them to DD-MM-YYYY. */
export interface CorrectableValues {
  webinar_title: string;
  webinar_link: string;
  webinar_date: string;
  webinar_start_time: string;
  webinar_end_time: string;
  speaker: SpeakerValues[];
}

/** A new copy's dates and link are left empty, since the original's would be wrong if overlooked. */
const toDateValue = (saved: AdminWebinar | undefined, date = '') =>
  isUnscheduledCopy(saved) ? '' : (parseWebinarDay(date) ?? '');

export function toCorrectableValues(saved?: AdminWebinar): CorrectableValues {
  return {
    webinar_title: saved?.webinar_title ?? '',
    webinar_link: isUnscheduledCopy(saved) ? '' : (saved?.webinar_link ?? ''),
    webinar_date: toDateValue(saved, saved?.webinar_date),
    webinar_start_time: saved?.webinar_start_time ?? '',
    webinar_end_time: saved?.webinar_end_time ?? '',
    speaker: saved?.speaker.length ? saved.speaker : [{ ...createSpeaker(), speaker_id: 'first' }],
  };
}

type FilePart = 'webinar_image_path' | 'webinar_invitation_path' | 'webinar_logo';

export interface WebinarValues extends CorrectableValues, Record<FilePart, File | null> {
  webinar_description: string;
  veterinary_association: string;
  webinar_category: string;
  webinar_language: string;
  webinar_species: string;
  webinar_country: string[];
  disable_enrollment: boolean;
  credit: string;
  accreditation_number: string;
  attendance_by: string;
  attendance_share: string;
  evaluation_required: boolean;
  is_logo_deleted: boolean;
  teaser: TeaserValues[];
}

export function getInitialValues(saved: AdminWebinar | undefined): WebinarValues {
  return {
    ...toCorrectableValues(saved),
    ...toCreditFormValues(saved),
    webinar_description: saved?.webinar_description ?? '',
    veterinary_association: saved?.veterinary_association ?? '',
    webinar_category: saved?.webinar_category ?? '',
    webinar_language: saved?.webinar_language ?? '',
    webinar_species: saved?.webinar_species ?? '',
    webinar_country: saved?.webinar_country ?? [],
    disable_enrollment: saved?.disable_enrollment === 'Y',
    attendance_by: saved?.attendance_by ?? 'join',
    attendance_share: String(saved?.attendance_share ?? 75),
    evaluation_required: saved?.evaluation_required ?? false,
    webinar_image_path: null,
    webinar_invitation_path: null,
    webinar_logo: null,
    is_logo_deleted: false,
    teaser: saved?.teaser.length
      ? saved.teaser.map((teaser) => ({
          teaser_id: String(teaser.teaser_id),
          is_add: false,
          teaser_description: teaser.teaser_description,
          teaser_release_date: toDateValue(saved, teaser.teaser_release_date),
          media: null,
        }))
      : [{ ...createTeaser(), teaser_id: 'first-teaser' }],
  };
}

type Row = SpeakerValues | TeaserValues;

const isBlank = (row: Row) =>
  'speaker_name' in row
    ? !row.speaker_name && !row.speaker_description
    : !row.teaser_description && !row.teaser_release_date && !row.media;

export const withoutBlankRows = (values: WebinarValues): WebinarValues => ({
  ...values,
  speaker: values.speaker.filter((row) => !isBlank(row)),
  teaser: values.teaser.filter((row) => !isBlank(row)),
});

/** The contract's schema, plus the date and file rules that the server validates separately. */
export function createFormSchema(
  saved: AdminWebinar | undefined,
  now: Date,
  publishing: boolean,
): AnyObjectSchema {
  const published = saved?.is_published === 'PUBLISHED';
  const isComplete = published || publishing;
  // A draft leaves out the rows that were never filled in.
  const skipBlankRows = (name: 'speaker' | 'teaser') => {
    const list = webinarForm.fields[name] as ArraySchema<object[], object>;
    return list.of(
      lazy((row: Row) => (!isComplete && isBlank(row) ? mixed() : (list.innerType as Schema))),
    );
  };
  const wholeSchema = webinarForm.shape({
    speaker: skipBlankRows('speaker'),
    teaser: skipBlankRows('teaser'),
  });
  const editableSchema: AnyObjectSchema = published ? wholeSchema.pick(['teaser']) : wholeSchema;
  return editableSchema.test('dates and files', (_, { originalValue, createError }) => {
    const values = {
      ...(originalValue as WebinarValues),
      ...(published && toCorrectableValues(saved)),
    };
    const getMissingFileError = (file: File | null, stored: unknown) =>
      file || stored ? '' : requiredMessage;
    const fieldErrors: Record<string, string | undefined> = {
      ...(isComplete && {
        ...getMissingForPublishing({
          ...values,
          webinar_link: values.webinar_link.trim(),
          webinar_description: values.webinar_description.trim(),
        }),
        webinar_image_path: getMissingFileError(
          values.webinar_image_path,
          saved?.sas_webinarimage_path,
        ),
        webinar_invitation_path: getMissingFileError(
          values.webinar_invitation_path,
          saved?.sas_invitation_path,
        ),
      }),
    };
    if (!published) fieldErrors.webinar_date = validateWebinarDate(values.webinar_date, now);
    for (const [index, teaser] of values.teaser.entries()) {
      if (!isComplete && isBlank(teaser)) continue;
      const savedTeaser = findSavedTeaser(saved, teaser);
      const dates = {
        release: teaser.teaser_release_date,
        saved: savedTeaser?.teaser_release_date,
        webinar: values.webinar_date,
      };
      fieldErrors[`teaser[${index}].teaser_release_date`] = validateTeaserDate(dates, now);
      fieldErrors[`teaser[${index}].media`] = getMissingFileError(teaser.media, savedTeaser);
    }
    for (const [path, message] of Object.entries(publishing ? getPublishErrors(values, now) : {})) {
      fieldErrors[path] ??= message;
    }
    const errors = Object.entries(fieldErrors).flatMap(([path, message]) =>
      message ? [createError({ path, message })] : [],
    );
    return errors.length === 0 || new ValidationError(errors);
  });
}

export function toFileParts(values: WebinarValues): FileParts {
  const { webinar_image_path, webinar_invitation_path, webinar_logo } = values;
  const teaserImages = values.teaser.map(({ teaser_id, media }) => [teaser_id, media] as const);
  return {
    webinar_image_path,
    webinar_invitation_path,
    webinar_logo,
    ...Object.fromEntries(teaserImages),
  };
}
