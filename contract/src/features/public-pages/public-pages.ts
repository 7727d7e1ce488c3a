import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, idParam, listOf, numeric, text } from '../../http/fields';
import { pageQuery, pageSchema, searchSchema } from '../../http/lists';
import { courseCard } from '../courses/course-card';

// What anyone may know of published content. Each call answers 404 while public pages are off, and
// the same 404 for a draft as for an id that does not exist.

const publicItem = object({
  /** The page's address within the portal. */
  path: text(),
  title: text(),
  category: text(),
  description: text(),
  /** An address that does not expire. An article has no picture. */
  picture: text().nullable(),
  /** Its creators, speakers or authors. */
  people: listOf(object({ name: text(), qualification: text(), description: text() })),
  credit: numeric().nullable(),
  accreditation_number: text(),
  /** The start of the description, on one line, for a shared link's preview. */
  summary: text(),
  /** A schema.org object, as JSON-LD text. */
  structured_data: text(),
});

/** What a course's, a webinar's and an article's public page have in common. */
export type PublicItem = InferType<typeof publicItem>;

const publicQuery = { method: 'GET', kind: 'query', audience: 'public' } as const;

export const listPublicCourses = defineCall({
  ...publicQuery,
  path: '/api/public/courses/',
  summary: "List the courses that are offered in the host's country, newest first",
  query: pageQuery.shape({ search: searchSchema() }),
  response: pageSchema(courseCard),
});

export const readPublicCourse = defineCall({
  ...publicQuery,
  path: '/api/public/courses/:id/',
  summary: 'Describe a published course, with the names of its lessons but not their content',
  params: idParam,
  response: publicItem.shape({
    subtitle: text(),
    language: text(),
    duration_seconds: numeric(),
    lesson_count: numeric(),
    outcomes: listOf(text()),
    outline: listOf(
      object({
        name: text(),
        lessons: listOf(object({ name: text(), type: text(), duration_seconds: numeric() })),
      }),
    ),
  }),
});

export const readPublicWebinar = defineCall({
  ...publicQuery,
  path: '/api/public/webinars/:id/',
  summary: 'Describe a published webinar, without its meeting link or recording',
  params: idParam,
  response: publicItem.shape({
    language: text(),
    duration_seconds: numeric(),
    /** When it is held, as a sentence for each country that it is offered in. */
    times: listOf(text()),
    has_ended: flag(),
  }),
});

export const readPublicArticle = defineCall({
  ...publicQuery,
  path: '/api/public/articles/:id/',
  summary: 'Describe an article, without its file',
  params: idParam,
  response: publicItem.shape({
    type: text(),
    species: text(),
    page_count: numeric().nullable(),
  }),
});
