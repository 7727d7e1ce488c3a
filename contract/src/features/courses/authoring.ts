import { array, object, string, type InferType } from 'yup';
import { existingIdSchema, optionalFlag } from '../../http/form-fields';
import { defineCall } from '../../http/call';
import { countries } from '../../host/countries';
import { contentOrders } from '../../http/orders';
import { creditResponseFields, creditFields } from '../certificates/credit';
import { contentAccessFields } from '../speakers/speakers';
import {
  messageResponse,
  id,
  idParam,
  listOf,
  numeric,
  optionalText,
  requiredText,
  text,
} from '../../http/fields';
import { maxLength } from '../../http/limits';
import {
  categoryOptions,
  filterValuesSchema,
  pageQuery,
  pageSchema,
  periodSchema,
  searchSchema,
  sortSchema,
  speakerOptions,
  valueOptions,
} from '../../http/lists';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';
import { courseRulesResponse, courseRulesSchema } from './rules';

export const maxCreators = 20;
export const defaultSpecies = 'Canine';

const statusSchema = () => string().oneOf(['UNPUBLISHED', 'PUBLISHED']);

const creator = object({
  // A new creator may come with a temporary id of any shape.
  speaker_id: existingIdSchema().transform((value: number) =>
    Number.isInteger(value) && value > 0 && value < 2 ** 31 ? value : null,
  ),
  speaker_name: optionalText('Creator name', maxLength.personName).when('is_delete', {
    is: (deleted?: boolean) => !deleted,
    then: (name) => name.required('Creator name is required'),
  }),
  speaker_qualification: optionalText('Qualification', maxLength.qualification),
  speaker_description: optionalText('Creator description', maxLength.personDescription),
  is_add: optionalFlag(),
  is_edit: optionalFlag(),
  is_delete: optionalFlag(),
});

/** A creator in a save request. If any entry has a flag, creators not in the list are kept. */
export type CreatorInput = InferType<typeof creator>;

const countryList = array(string().trim().oneOf(countries, 'There is no such country').defined())
  .transform((value: unknown) =>
    typeof value === 'string' ? value.split(',').filter((name) => name.trim()) : (value ?? []),
  )
  .min(1, 'Choose at least one country')
  .max(countries.length)
  .default([]);

const maxOutcomes = 10;
const maxOutcomeLength = 200;
/** The bullet or number that comes along with a pasted list. */
const listMarker = /^\s*(?:[•·▪]|[-*–]\s|\d{1,2}[.)]\s)/;

/** The fields of the course form. */
export const courseFields = object({
  course_title: requiredText('Title', maxLength.title).test(printable('Title')),
  course_category: requiredText('Category', maxLength.category),
  course_language: requiredText('Language', maxLength.filterValue),
  course_country: countryList,
  species: requiredText('Species', maxLength.filterValue).default(defaultSpecies),
  course_description: requiredText('Description', maxLength.courseDescription),
  speaker: array(creator)
    .min(1, 'A course needs at least one creator')
    .max(maxCreators, `A course can have at most ${maxCreators} creators`)
    .default([]),
  // An edit that omits one of these keeps its current value.
  /** A list, or a text with one on each line. */
  outcomes: array(requiredText('An outcome', maxOutcomeLength))
    .transform((_, input: unknown) =>
      typeof input === 'string'
        ? input
            .split('\n')
            .map((line) => line.replace(listMarker, '').trim())
            .filter(Boolean)
        : input,
    )
    .max(maxOutcomes, `A course can have at most ${maxOutcomes} outcomes`)
    .optional(),
  course_subtitle: optionalText('Subtitle', maxLength.title).optional().default(undefined),
  credit: creditFields.credit.optional().default(undefined),
  accreditation_number: creditFields.accreditation_number.optional().default(undefined),
  rules: courseRulesSchema.optional().default(undefined),
});

/** A course's details, as they are saved. */
export type CourseFields = InferType<typeof courseFields>;

const authoredCourse = object({
  course_id: numeric(),
  course_title: text(),
  course_subtitle: text(),
  outcomes: listOf(text()),
  course_category: text(),
  course_language: text(),
  course_country: listOf(string().oneOf(countries).defined()),
  species: text(),
  course_description: text(),
  is_published: statusSchema().defined(),
  speaker: listOf(
    object({
      speaker_id: numeric(),
      speaker_name: text(),
      speaker_qualification: text(),
      speaker_description: text(),
    }),
  ),
  /** The original file names of the two uploads. */
  course_image_path: text(),
  course_prevvideo_path: text().nullable(),
  sas_image_path: text(),
  sas_video_path: text().nullable(),
  course_duration: text(),
  lesson_count: numeric(),
  avg_rating: numeric(),
  enrolled_count: numeric(),
  completed_count: numeric(),
  /** Vets who have finished over vets enrolled: "3/10". */
  completion_ratio: text(),
  ...creditResponseFields,
  rules: courseRulesResponse,
  ...contentAccessFields,
  /** Covers only the course's details. */
  revision: numeric(),
  /** Incremented by any change to the details, the curriculum or the status. */
  overall_revision: numeric(),
});

/** A course as its authors see it. */
export type AuthoredCourse = InferType<typeof authoredCourse>;

export const courseMenus = defineCall({
  method: 'GET',
  path: '/api/courses/admin/dropdown/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "List what the course form and the list's filters offer",
  response: object({
    category: categoryOptions(),
    language: valueOptions(),
    country: valueOptions(),
    species: valueOptions(),
    creator: speakerOptions(),
    show_content_from: valueOptions(),
  }),
});

export const listCourses = defineCall({
  method: 'POST',
  path: '/api/courses/admin/course_homepage/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: 'List courses, newest first',
  query: pageQuery,
  body: object({
    is_published: statusSchema()
      .transform((value: unknown) => (value === '' || value === null ? undefined : value))
      .optional(),
    search: searchSchema(),
    category: filterValuesSchema(),
    creator: filterValuesSchema(),
    species: filterValuesSchema(),
    file_type: filterValuesSchema(),
    show_course_from: periodSchema(),
    sort: sortSchema(contentOrders),
  }),
  response: pageSchema(authoredCourse),
});

export const readCourse = defineCall({
  method: 'GET',
  path: '/api/courses/admin/course/:id/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "Read one course's details",
  params: idParam,
  response: authoredCourse,
});

const mediaFiles = { course_image_path: ['image'], course_prevvideo_path: ['video'] } as const;

export const createCourse = defineCall({
  method: 'POST',
  path: '/api/courses/admin/create_course/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Create an unpublished course',
  body: object({ data: courseFields.json() }),
  files: mediaFiles,
  status: 201,
  response: object({ course_id: numeric() }),
});

export const duplicateCourse = defineCall({
  method: 'POST',
  path: '/api/courses/admin/duplicate_course/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Copy a course, unpublished, without its accreditation number or its vets',
  body: object({ course_id: id() }),
  status: 201,
  response: object({ course_id: numeric() }),
});

const mediaFlags = {
  is_image_updated: optionalFlag(),
  is_video_updated: optionalFlag(),
  is_video_deleted: optionalFlag(),
};

export const editCourse = defineCall({
  method: 'POST',
  path: '/api/courses/admin/edit_course/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.edit',
  summary: "Change a course's details, creators and creatives",
  body: object({
    data: courseFields.shape({ course_id: id(), revision: revision(), ...mediaFlags }).json(),
    ...mediaFlags,
  }),
  files: mediaFiles,
  response: authoredCourse,
});

export const setCourseStatus = defineCall({
  method: 'POST',
  path: '/api/courses/admin/publish_status/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Publish or unpublish a course',
  body: object({
    course_id: id(),
    is_published: statusSchema().required(),
    overall_revision: revision(),
  }),
  status: 201,
  response: messageResponse,
});

export const deleteCourse = defineCall({
  method: 'DELETE',
  path: '/api/courses/admin/delete_course/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: "Delete a course with its curriculum and every vet's progress in it",
  params: idParam,
  query: object({ overall_revision: revision() }),
  status: 204,
});
