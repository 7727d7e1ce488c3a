import { array, boolean, object, string, type InferType, type ISchema } from 'yup';
import { countries } from '../../host/countries';
import { dayjs } from '../../http/dayjs';
import { isoDayFormat, isTime } from '../../http/days';
import { creditFields, maxAccreditationLength } from '../certificates/credit';
import { id, numeric, optionalId, optionalText, requiredText } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';
import { attendanceSources } from './webinars';
import {
  formatUtcDay,
  hasEnded,
  maxOvernightMinutes,
  getDurationMinutes,
  parseWebinarDay,
  parseSchedule,
  minDurationMinutes,
  getTeaserDayRange,
  formatWebinarDay,
} from './schedule';

export const requiredMessage = 'Compulsory!';
export const onlyTeasersEditableMessage =
  'You can only edit the teasers section for upcoming webinars';
export const maxSpeakers = 20;
export const maxTeasers = 20;

const requiredField = (label: string, max: number) => requiredText(label, max, requiredMessage);

const dateSchema = () =>
  string()
    .transform((value: unknown) => {
      const day = typeof value === 'string' && parseWebinarDay(value.trim());
      return day ? formatWebinarDay(day) : value;
    })
    .required(requiredMessage)
    .test('date', 'Enter a date that exists, as DD-MM-YYYY', (value) =>
      Boolean(parseWebinarDay(value)),
    );

const timeSchema = () =>
  string().trim().required(requiredMessage).test('time', 'Enter a time as HH:mm', isTime);

/** A list that replaces the stored one: entries marked `is_delete`, or omitted, are removed. */
const editableListSchema = <T>(noun: string, item: ISchema<T>, max: number) =>
  array(item)
    .transform((value: unknown) =>
      Array.isArray(value) ? value.filter((entry) => !isDeleted(entry)) : value,
    )
    .default([])
    .max(max, `A webinar can have at most ${max} ${noun}s`);

const isTruthyFlag = (flag: unknown) => /^(true|y|1)$/i.test(String(flag));

const isDeleted = (entry: unknown) =>
  isTruthyFlag((entry as { is_delete?: unknown } | null)?.is_delete);

/** A boolean in a save request. It may arrive as text; null or empty counts as false. */
export const lenientFlag = () => boolean().transform((_, input: unknown) => isTruthyFlag(input));

function isHttpUrl(link: string): boolean {
  try {
    return /^https?:\/\/\S+$/i.test(link) && Boolean(new URL(link).hostname);
  } catch {
    return false;
  }
}

const linkSchema = optionalText('URL', maxLength.url).test(
  'link',
  'Enter a link that starts with https:// or http://',
  (link) => !link || isHttpUrl(link),
);
const title = requiredField('Title', maxLength.title);
const speakerName = requiredField('Speaker name', maxLength.personName);

const speakerListSchema = (nameSchema: typeof speakerName) =>
  editableListSchema(
    'speaker',
    object({
      // A new speaker may come with a temporary id, which is ignored.
      speaker_id: optionalId().transform((value: number) => (isValidId(value) ? value : null)),
      speaker_name: nameSchema,
      speaker_description: optionalText('Speaker description', maxLength.personDescription),
    }).required(),
    maxSpeakers,
  );

const printableSpeakers = speakerListSchema(speakerName.test(printable('Speaker name')));
const needsOne = (noun: string) => `A webinar needs at least one ${noun}`;

/** The fields that may still be corrected once a webinar is published. */
export const correctableFields = {
  webinar_title: title.test(printable('Title')),
  webinar_link: linkSchema.required(requiredMessage),
  webinar_date: dateSchema(),
  webinar_start_time: timeSchema(),
  webinar_end_time: timeSchema().test('length', (end, { parent, createError }) => {
    const fields = parent as Partial<Record<string, unknown>>;
    const start = String(fields.webinar_start_time);
    // The duration does not depend on the day, so it is validated even before a date is entered.
    const schedule = parseSchedule('2000-01-01', start, end);
    if (!schedule) return true;
    if (getDurationMinutes(schedule) < minDurationMinutes) {
      return createError({ message: 'Start time must be at least 30 minutes before end time' });
    }
    const message = 'An end before the start means the next day, up to 12 hours in all';
    return (
      end > start || getDurationMinutes(schedule) <= maxOvernightMinutes || createError({ message })
    );
  }),
  speaker: printableSpeakers.min(1, needsOne('speaker')),
};

const isValidId = (value: number) => Number.isInteger(value) && value > 0 && value < 2 ** 31;

const shareRangeMessage = 'Enter a whole number from 1 to 100';

/** How attendance is decided. */
export const attendanceRuleFields = {
  attendance_by: string().oneOf(attendanceSources).default('join'),
  attendance_share: numeric()
    .transform((value: number) => (isNaN(value) ? 0 : value))
    .integer(shareRangeMessage)
    .min(1, shareRangeMessage)
    .max(100, shareRangeMessage)
    .default(75),
};

const association = optionalText('Veterinary association', maxLength.clinicName);

const status = string().oneOf(['UNPUBLISHED', 'PUBLISHED'] as const);

const closesEarly = string()
  .transform((value: string | null) => (value ? ({ true: 'Y', false: 'N' }[value] ?? value) : 'N'))
  .oneOf(['Y', 'N'] as const);

/** A draft needs only a title and a time. `getMissingForPublishing` names the rest. */
export const webinarForm = object({
  ...correctableFields,
  webinar_link: linkSchema,
  speaker: printableSpeakers,
  webinar_description: optionalText('Description', maxLength.description),
  veterinary_association: association,
  webinar_category: optionalText('Category', maxLength.category),
  webinar_language: optionalText('Language', maxLength.filterValue),
  webinar_species: optionalText('Species', maxLength.filterValue),
  webinar_country: array(string().trim().oneOf(countries, 'Choose India or Philippines').defined())
    .transform((value: unknown) =>
      typeof value === 'string' ? value.split(',').filter(Boolean) : value,
    )
    .default([])
    .max(countries.length),
  is_published: status.default('UNPUBLISHED'),
  disable_enrollment: closesEarly.default('N'),
  ...creditFields,
  ...attendanceRuleFields,
  evaluation_required: boolean().default(false),
  teaser: editableListSchema(
    'teaser',
    object({
      /** A saved teaser's id, or any temporary one. It names the file part with the picture. */
      teaser_id: string().max(100).required(),
      is_add: lenientFlag().default(false),
      teaser_description: requiredField('Teaser description', maxLength.teaser),
      teaser_release_date: dateSchema(),
    }).required(),
    maxTeasers,
  ),
});

/** A webinar as an admin's form sends it. Dates are DD-MM-YYYY and times HH:mm, in UTC. */
export type WebinarForm = InferType<typeof webinarForm>;

/** Has no defaults, so that a setting omitted from an edit keeps its current value. */
export const webinarEdit = webinarForm.shape({
  webinar_id: id(),
  revision: revision(),
  is_logo_deleted: lenientFlag(),
  is_published: status,
  disable_enrollment: closesEarly,
  veterinary_association: association.default(undefined),
  credit: creditFields.credit.default(undefined),
  // Not `printable`: the server checks these only if they change, since a published webinar's
  // teasers are saved along with values that can no longer be edited here.
  webinar_title: title,
  speaker: speakerListSchema(speakerName),
  accreditation_number: optionalText('Accreditation number', maxAccreditationLength).default(
    undefined,
  ),
  attendance_by: attendanceRuleFields.attendance_by.default(undefined),
  attendance_share: attendanceRuleFields.attendance_share.optional().default(undefined),
  evaluation_required: boolean(),
});

/** The validated `data` of `editWebinar`. */
export type WebinarEdit = InferType<typeof webinarEdit>;

const neededForPublishing = [
  'webinar_link',
  'webinar_description',
  'webinar_category',
  'webinar_language',
  'webinar_species',
  'webinar_country',
  'speaker',
  'teaser',
] as const;

/** Validation errors, by field, for what a draft may leave empty. Its two files are checked apart. */
export function getMissingForPublishing(
  form: Record<(typeof neededForPublishing)[number], string | unknown[]>,
): Record<string, string> {
  const missing = neededForPublishing.filter((name) => form[name].length === 0);
  return Object.fromEntries(
    missing.map((name) => [
      name,
      name === 'speaker' || name === 'teaser' ? needsOne(name) : requiredMessage,
    ]),
  );
}

/** The first and last days, as YYYY-MM-DD, for which a webinar can be scheduled. */
export function getWebinarDayRange(now: Date): { first: string; last: string } {
  const last = dayjs.utc(now).add(4, 'year').endOf('year');
  return { first: formatUtcDay(now), last: last.format(isoDayFormat) };
}

// The rules below depend on the current time, so they are not in the schema.

/** The validation error for a webinar's date, or undefined if it is allowed. */
export function validateWebinarDate(date: string, now: Date): string | undefined {
  const day = parseWebinarDay(date);
  const { first, last } = getWebinarDayRange(now);
  if (day && day < first) return 'The date cannot be before today (UTC)';
  if (day && day > last) return `The date cannot be after ${dayjs.utc(last).year()}`;
  return undefined;
}

export const timeHasPassedMessage = 'That time has passed';

type WebinarDates = Pick<
  WebinarForm,
  'webinar_date' | 'webinar_start_time' | 'webinar_end_time'
> & {
  teaser: { teaser_release_date: string }[];
};

/** Validation errors, by field, that block publishing but are allowed in a draft. */
export function getPublishErrors(form: WebinarDates, now: Date): Record<string, string> {
  const errors: Record<string, string> = {};
  const schedule = parseSchedule(form.webinar_date, form.webinar_start_time, form.webinar_end_time);
  if (!schedule) return errors;
  if (hasEnded(schedule, now)) errors.webinar_end_time = timeHasPassedMessage;
  for (const [index, teaser] of form.teaser.entries()) {
    if ((parseWebinarDay(teaser.teaser_release_date) ?? '') > formatUtcDay(schedule.startsAt)) {
      errors[`teaser[${index}].teaser_release_date`] =
        'The release date cannot be after the webinar date';
    }
  }
  return errors;
}

/** The validation error for a teaser's release date. A date equal to `saved` is always allowed. */
export function validateTeaserDate(
  dates: { release: string; saved?: string; webinar: string },
  now: Date,
): string | undefined {
  const [release, webinar] = [parseWebinarDay(dates.release), parseWebinarDay(dates.webinar)];
  if (!release || !webinar || release === parseWebinarDay(dates.saved ?? '')) return undefined;
  const { first, last } = getTeaserDayRange(webinar, now);
  if (release >= first && release <= last) return undefined;
  return first === formatUtcDay(now)
    ? 'The webinar is today, so the release date must be today'
    : 'The release date must be from tomorrow to the webinar date';
}
