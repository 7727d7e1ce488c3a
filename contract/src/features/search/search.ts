import { object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, listOf, numeric, text } from '../../http/fields';
import { pageQuery, searchSchema } from '../../http/lists';

export const searchKinds = ['course', 'lesson', 'webinar', 'article', 'query'] as const;

/** What a search result is. */
export type SearchKind = (typeof searchKinds)[number];

export const passageParts = listOf(object({ text: text(), match: flag() }));

/** An excerpt, split into the matching words and the text between them. */
export type PassageParts = InferType<typeof passageParts>;

const searchResult = object({
  kind: string().oneOf(searchKinds).defined(),
  title: text(),
  /** The page that shows it. */
  path: text(),
  /** A few words on what it is or belongs to, such as a lesson's type and course. */
  details: listOf(text()),
  seconds: numeric().nullable(),
  /** When a webinar begins. */
  starts_at: text().nullable(),
  /** A lesson in a chapter that the vet cannot open yet, even by enrolling. */
  locked: flag(),
  /** Empty if only the title matches. Never from a lesson that the vet cannot open. */
  passage: passageParts,
});

/** One thing that a search found. */
export type SearchResult = InferType<typeof searchResult>;

export const searchPortal = defineCall({
  method: 'GET',
  path: '/api/search/',
  kind: 'query',
  audience: 'vet',
  summary: 'Search courses, lessons, webinars, articles and public queries, a page of each kind',
  query: pageQuery.shape({
    q: searchSchema(),
    /** Lists only this kind. The counts are still of all. */
    kind: string()
      .transform((value: unknown) => value || undefined)
      .oneOf(searchKinds),
  }),
  response: object({
    results: listOf(searchResult),
    counts: object({
      course: numeric(),
      lesson: numeric(),
      webinar: numeric(),
      article: numeric(),
      query: numeric(),
    }),
    /** What was searched for instead, if a word had a wrong letter. */
    corrected: text().nullable(),
  }),
});
