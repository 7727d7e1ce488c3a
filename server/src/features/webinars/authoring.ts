import { isDeepStrictEqual } from 'node:util';
import { countries, type Country } from '@vetportal/contract/countries';
import {
  getMissingForPublishing,
  getPublishErrors,
  onlyTeasersEditableMessage,
  validateWebinarDate,
  type WebinarEdit,
  type WebinarForm,
} from '@vetportal/contract/webinars-form';
import { hasEnded, parseSchedule, type Schedule } from '@vetportal/contract/webinars-schedule';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { ForbiddenError, ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { describeUnprintable } from '../../platform/printable/printable';
import { assertMaySetCountries } from '../speakers';
import { requireCategoryId, requireChoice } from '../taxonomy';
import { toYesOrNo } from './details';
import { lockForEdit, loadSpeakers } from './find-webinar';
import { requireFileKey, saveSpeakers, saveTeasers, type Uploads } from './speakers-and-teasers';
import { webinars, type Webinar } from './tables';

interface Submission<Form = WebinarForm> {
  form: Form;
  uploads: Uploads;
  removeLogo?: boolean;
}

/** A draft with no country would be hidden from the country admin who is writing it. */
export const getDraftCountries = (
  admin: Caller,
  { webinar_country: chosen }: Pick<WebinarForm, 'webinar_country'>,
): readonly Country[] =>
  chosen.length === 0 && admin.role === 'admin' ? admin.adminCountries : chosen;

export async function addWebinar(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  submission: Submission,
): Promise<number> {
  const now = clock.now();
  assertValidDate(submission.form, now);
  const row = { ...(await toRow(tx, admin, submission)), createdAt: now };
  const { id } = expectOne(await tx.insert(webinars).values(row).returning({ id: webinars.id }));
  await saveSpeakers(tx, id, submission.form.speaker);
  await saveTeasers(tx, id, { ...submission, now });
  if (row.published) rejectFields(getPublishErrors(submission.form, now));
  if (row.published) await audit(tx, admin, 'Published webinar', row.title);
  return id;
}

export async function updateWebinar(
  tx: Db,
  { clock, audit, files }: Platform,
  admin: Caller,
  id: number,
  edit: Submission<WebinarEdit>,
): Promise<void> {
  const now = clock.now();
  const saved = await lockForEdit(tx, id, edit.form.revision);
  const form = fillOmittedSettings(edit.form, saved);
  if (form.is_published === 'PUBLISHED' && !admin.permissions.includes('content.manage')) {
    throw new ForbiddenError('Only an admin can publish a webinar.');
  }
  assertMaySetCountries(admin, saved.countries, form.webinar_country, 'data.webinar_country');
  await assertChangesPrintable(tx, form, saved);
  const submission = { ...edit, form };
  const row = await toRow(tx, admin, submission, saved);
  if (saved.published) {
    if (hasEnded(saved, now)) throw new ForbiddenError('A past webinar cannot be edited.');
    if (await changesMoreThanTeasers(tx, saved, row, form))
      throw new ForbiddenError(onlyTeasersEditableMessage);
  } else {
    assertValidDate(form, now);
    await tx.update(webinars).set(row).where(eq(webinars.id, id));
    await saveSpeakers(tx, id, form.speaker);
    if (row.published) await audit(tx, admin, 'Published webinar', row.title);
  }
  const oldImages = await saveTeasers(tx, id, { ...submission, now });
  if (row.published) rejectFields(getPublishErrors(form, now));
  await files.release(tx, [saved.image, saved.invitation, saved.logo, ...oldImages]);
}

function fillOmittedSettings(edit: WebinarEdit, saved: Webinar): WebinarForm {
  const {
    is_published = saved.published ? 'PUBLISHED' : 'UNPUBLISHED',
    disable_enrollment = toYesOrNo(saved.closesEarly),
    veterinary_association = saved.association,
    credit = saved.credit,
    accreditation_number = saved.accreditationNumber,
    attendance_by = saved.attendanceBy,
    attendance_share = saved.attendanceShare,
    evaluation_required = saved.evaluationRequired,
  } = edit;
  return {
    ...edit,
    is_published,
    disable_enrollment,
    veterinary_association,
    credit,
    accreditation_number,
    attendance_by,
    attendance_share,
    evaluation_required,
  };
}

/** A stored value may have a character that no font has. Only a new or changed one is rejected. */
async function assertChangesPrintable(tx: Db, form: WebinarForm, saved: Webinar): Promise<void> {
  const assertPrintable = (field: string, label: string, text: string, savedTexts: string[]) => {
    const message = !savedTexts.includes(text) && describeUnprintable(label, text);
    if (message) throw new ValidationError(message, { field: `data.${field}` });
  };
  assertPrintable('webinar_title', 'Title', form.webinar_title, [saved.title]);
  const savedNames = (await loadSpeakers(tx, saved.id)).map(({ name }) => name);
  for (const [index, { speaker_name: name }] of form.speaker.entries())
    assertPrintable(`speaker[${index}].speaker_name`, 'Speaker name', name, savedNames);
  assertPrintable('accreditation_number', 'Accreditation number', form.accreditation_number, [
    saved.accreditationNumber,
  ]);
}

type Times = Pick<WebinarForm, 'webinar_date' | 'webinar_start_time' | 'webinar_end_time'>;

export function parseFormSchedule(form: Times): Schedule {
  const schedule = parseSchedule(form.webinar_date, form.webinar_start_time, form.webinar_end_time);
  if (!schedule) throw new Error('The schema let an unreadable date or time through.');
  return schedule;
}

function assertValidDate(form: WebinarForm, now: Date): void {
  const message = validateWebinarDate(form.webinar_date, now);
  if (message) throw new ValidationError(message, { field: 'data.webinar_date' });
}

function rejectFields(messages: Record<string, string>): void {
  const errors = Object.entries(messages);
  const fields = Object.fromEntries(errors.map(([path, message]) => [`data.${path}`, message]));
  const [first] = Object.values(fields);
  if (first) throw new ValidationError(first, { fields });
}

async function toRow(
  tx: Db,
  admin: Caller,
  { form, uploads, removeLogo }: Submission,
  saved?: Webinar,
) {
  const published = form.is_published === 'PUBLISHED';
  if (published) rejectFields(getMissingForPublishing(form));
  const getFileKey = (file: Parameters<typeof requireFileKey>[1]) =>
    published ? requireFileKey(uploads, file) : (uploads.get(file.part)?.key ?? file.saved ?? null);

  const requireChoiceValue = async (list: 'language' | 'species') =>
    form[`webinar_${list}`] &&
    requireChoice(tx, list, {
      value: form[`webinar_${list}`],
      field: `data.webinar_${list}`,
      current: saved?.[list],
    });
  return {
    ...parseFormSchedule(form),
    title: form.webinar_title,
    description: form.webinar_description,
    link: form.webinar_link,
    association: form.veterinary_association,
    categoryId: form.webinar_category
      ? await requireCategoryId(tx, form.webinar_category, 'data.webinar_category')
      : null,
    language: await requireChoiceValue('language'),
    species: await requireChoiceValue('species'),
    countries: countries.filter((country) => getDraftCountries(admin, form).includes(country)),
    published,
    closesEarly: form.disable_enrollment === 'Y',
    credit: form.credit,
    accreditationNumber: form.accreditation_number,
    attendanceBy: form.attendance_by,
    attendanceShare: form.attendance_share,
    evaluationRequired: form.evaluation_required,
    image: getFileKey({
      part: 'webinar_image_path',
      label: 'The webinar image',
      saved: saved?.image,
    }),
    invitation: getFileKey({
      part: 'webinar_invitation_path',
      label: 'The invitation',
      saved: saved?.invitation,
    }),
    logo: uploads.get('webinar_logo')?.key ?? (removeLogo ? null : (saved?.logo ?? null)),
  };
}

// Other changes are rejected, not ignored: a colleague may have published the draft mid-edit.
async function changesMoreThanTeasers(
  tx: Db,
  saved: Webinar,
  row: Partial<Webinar>,
  form: WebinarForm,
): Promise<boolean> {
  const speakers = (await loadSpeakers(tx, saved.id)).map((each) => [each.name, each.description]);
  const sentSpeakers = form.speaker.map((each) => [each.speaker_name, each.speaker_description]);
  return !isDeepStrictEqual([{ ...saved, ...row }, sentSpeakers], [saved, speakers]);
}
