import { array, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import {
  messageResponse,
  flag,
  id,
  listOf,
  numeric,
  optionalText,
  requiredText,
  text,
} from '../../http/fields';
import { maxLength, maxListLength } from '../../http/limits';
import {
  filterValuesSchema,
  pageSchema,
  pageQuery,
  periodSchema,
  searchSchema,
  valueOptions,
} from '../../http/lists';
import { revision } from '../../http/revisions';

export const queryTypes = ['Courses', 'Learning Content', 'Webinars', 'General'] as const;

/** The kind of content that a query is about. */
export type QueryType = (typeof queryTypes)[number];

const queryStatuses = ['unanswered', 'answered', 'archived'] as const;

/** A query's status, which decides its tab in the admin's inbox. */
export type QueryStatus = (typeof queryStatuses)[number];

export const visibilities = ['Public', 'Private'] as const;

/** How many replies come with a thread (`latest`), and with each page of `earlier` ones. */
export const replyPageSizes = { latest: 20, earlier: 100 };

/** A vet's rate limit for queries and replies, counted together. */
export const postRateLimits = { perHour: 100, perDay: 300 };

/** The `code` of the 409 for an action on a thread with replies that the admin has not seen. */
export const unreadRepliesCode = 'unread_replies';

/** The address that opens one thread for a vet. */
export const getThreadPath = (queryId: number): string => `/queries?thread=${queryId}`;

/** The file parts in which a query's photos are sent, in the order in which they are shown. */
export const photoParts = ['photo_1', 'photo_2', 'photo_3'] as const;

const photo = object({
  photo_id: numeric(),
  sas_photo_path: text(),
  sas_thumbnail_path: text(),
  /** Whether other vets can see it. */
  is_public: flag(),
});

/** A photo that came with a query. */
export type Photo = InferType<typeof photo>;

const reply = object({
  answer_id: numeric(),
  query_answer: text(),
  user_type: string().oneOf(['Vet', 'Admin']).defined(),
  /** The name of the admin or speaker who wrote it. Empty for a vet, or if it is not known. */
  author_name: text(),
  occupation: text(),
  end_timestamp: text(),
  /** Whether other vets can read it. */
  is_public: flag(),
});

const thread = object({
  query_id: numeric(),
  query_text: text(),
  /** Other vets get only the public ones. */
  photos: listOf(photo),
  query_category: text(),
  content_type: string().oneOf(queryTypes).defined(),
  module_id: numeric().nullable(),
  module_title: text().nullable(),
  /** The page of the content that the query is about. Null if the reader cannot open it. */
  module_link: text().nullable(),
  created_date: text(),
  /** The name is empty for speakers and other vets, and both are once the account is erased. */
  creater_details: object({ full_name: text(), occupation: text() }),
  /** The latest replies, oldest first. */
  answer_details: listOf(reply),
  /** How many replies come before those. */
  earlier_replies: numeric(),
  /** The last `answer_id` that other vets can read. Null in a private thread. */
  public_through: numeric().nullable(),
  query_status: string().oneOf(queryStatuses).defined(),
  query_visibilty: string().oneOf(visibilities).defined(),
  is_own: flag(),
  /** Rises whenever an admin changes what other vets can see of it. */
  revision: numeric(),
});

/** A query with the replies that its reader may see. */
export type Thread = InferType<typeof thread>;

/** One message after the query itself. */
export type Reply = InferType<typeof reply>;

// A form sends each line break as two characters, which the counter counted as one.
const queryText = requiredText('Query', maxLength.query, 'Please enter a query').transform(
  (value: unknown) => (typeof value === 'string' ? value.replaceAll('\r\n', '\n') : value),
);
const replyText = requiredText('Reply', maxLength.reply, 'Please enter a reply');

const askQueryCall = {
  method: 'POST',
  audience: 'vet',
  files: { photo_1: ['image'], photo_2: ['image'], photo_3: ['image'] },
  jsonWithoutFiles: true,
  status: 201,
  response: object({ query_id: numeric(), message: text() }),
} as const;

// The path decides the content type, and the query takes its category from that content.
const contentQueryBody = object({ module_id: id(), query_text: queryText });

export const askAboutCourse = defineCall({
  ...askQueryCall,
  path: '/api/vetcourses/addquery/',
  kind: 'mutation',
  summary: 'Ask about a course',
  body: contentQueryBody,
});

export const askAboutArticle = defineCall({
  ...askQueryCall,
  path: '/api/learningcontent/vet/add_query/',
  kind: 'mutation',
  summary: 'Ask about an article',
  body: contentQueryBody,
});

export const askAboutWebinar = defineCall({
  ...askQueryCall,
  path: '/api/vetwebinars/webinars_query/',
  kind: 'mutation',
  summary: 'Ask about a webinar',
  body: contentQueryBody,
});

export const askGeneralQuery = defineCall({
  ...askQueryCall,
  path: '/api/vetQueries/addquery/',
  kind: 'mutation',
  summary: 'Ask about no one course, article or webinar',
  body: object({
    content_type: string()
      .transform((value: unknown) => queryTypes.find((type) => type === value))
      .oneOf(queryTypes)
      .default('General'),
    query_category: optionalText('Category', maxLength.category),
    query_text: queryText,
  }),
});

const filters = {
  query_category: filterValuesSchema(),
  content_type: filterValuesSchema(),
  search_value: searchSchema(),
  show_content_from: periodSchema(),
};

/** One of `tabs`, case-insensitively. */
const tabSchema = <Tab extends string>(tabs: readonly Tab[]) =>
  string()
    .transform((value: unknown) =>
      typeof value === 'string' ? value.toLowerCase() || undefined : (value ?? undefined),
    )
    .oneOf(tabs);

const dropdownFields = { duration: valueOptions(), type: valueOptions(), category: valueOptions() };

export const listVetQueries = defineCall({
  method: 'POST',
  path: '/api/vetQueries/querydetails/',
  kind: 'query',
  audience: 'vet',
  summary: "List the public threads and the vet's own, newest first",
  query: pageQuery,
  body: object({
    ...filters,
    query_type: tabSchema(['all_queries', 'my_queries'] as const).default('all_queries'),
  }),
  response: pageSchema(thread),
});

const readThreadCall = {
  method: 'POST',
  kind: 'query',
  summary: 'Give one thread, with its latest replies or with those before an `answer_id`',
  body: object({ query_id: id(), before: id().notRequired() }),
  response: thread,
} as const;

export const readVetThread = defineCall({
  ...readThreadCall,
  path: '/api/vetQueries/thread/',
  audience: 'vet',
});

export const vetQueryMenus = defineCall({
  method: 'GET',
  path: '/api/vetQueries/dropdown/',
  kind: 'query',
  audience: 'vet',
  summary: "The entries of the filters on the vet's list of queries",
  response: object(dropdownFields),
});

export const followUpQuery = defineCall({
  method: 'POST',
  path: '/api/vetQueries/replyqueries/',
  kind: 'mutation',
  audience: 'vet',
  summary: "Reply in one's own thread, which makes it unanswered again",
  body: object({ query_id: id(), query_answer: replyText }),
  response: messageResponse,
});

export const listAdminQueries = defineCall({
  method: 'POST',
  path: '/api/queries/querydetails/',
  kind: 'query',
  audience: 'admin',
  permission: 'queries.reply',
  summary: 'List threads, the most recently active first',
  query: pageQuery,
  body: object({
    ...filters,
    query_visibilty: filterValuesSchema(),
    query_type: tabSchema(queryStatuses),
  }),
  response: pageSchema(thread).shape({ unanswered_count: numeric() }),
});

export const readAdminThread = defineCall({
  ...readThreadCall,
  path: '/api/queries/thread/',
  audience: 'admin',
  permission: 'queries.reply',
});

export const adminQueryMenus = defineCall({
  method: 'GET',
  path: '/api/queries/dropdown/',
  kind: 'query',
  audience: 'admin',
  permission: 'queries.reply',
  summary: "The entries of the filters on the admin's list of queries",
  response: object({ ...dropdownFields, visibility: valueOptions() }),
});

const seenReplyFields = {
  /** The last `answer_id` that the admin saw, or 0. The call fails if there is a newer reply. */
  read_through: id().notRequired(),
  /** The first `answer_id` that the admin saw. Publishing fails if an earlier reply is private. */
  read_from: id().notRequired(),
};

const publicPhotos = array(id()).max(photoParts.length);

const publishingFields = {
  ...seenReplyFields,
  /** Each `photo_id` that other vets may see. If omitted, no more photos become public. */
  public_photos: publicPhotos.nullable(),
  /** Checked only when publishing. */
  revision: revision(),
};

export const answerQuery = defineCall({
  method: 'POST',
  path: '/api/queries/answer_query/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'queries.reply',
  summary: 'Reply to a query. With submit=Public, every vet can read the thread up to this reply',
  body: object({
    query_id: id(),
    query_answer: replyText,
    submit: string()
      .transform((value: unknown) => value ?? '')
      .oneOf(['', ...visibilities])
      .default(''),
    ...publishingFields,
  }),
  response: messageResponse,
});

export const setQueryVisibility = defineCall({
  method: 'POST',
  path: '/api/queries/set_visibility/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'queries.manage',
  summary: "Make a thread private again, or public up to an admin's last reply",
  body: object({
    query_id: id(),
    query_visibilty: string().oneOf(visibilities).required(),
    ...publishingFields,
  }),
  response: messageResponse,
});

export const setPublicPhotos = defineCall({
  method: 'POST',
  path: '/api/queries/set_public_photos/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'queries.manage',
  summary: 'Choose which photos of a public thread other vets can see',
  body: object({ query_id: id(), public_photos: publicPhotos.required(), revision: revision() }),
  response: messageResponse,
});

const selection = object({
  query_id: array(id()).min(1, 'Select at least one query').max(maxListLength).required(),
});

const selectionWithSeenReplies = selection.shape({
  /** The last `answer_id` that the admin saw, or 0, for each entry of `query_id`. */
  read_through: array(id()).max(maxListLength).nullable(),
});

export const archiveQueries = defineCall({
  method: 'POST',
  path: '/api/queries/archived_query/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'queries.manage',
  summary: 'Archive queries',
  body: selectionWithSeenReplies,
  response: messageResponse,
});

export const restoreQueries = defineCall({
  method: 'POST',
  path: '/api/queries/restore_query/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'queries.manage',
  summary: 'Move archived queries back to Unanswered or Answered, as their last reply says',
  body: selection,
  response: messageResponse,
});

export const deleteQueries = defineCall({
  method: 'POST',
  path: '/api/queries/delete_query/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'queries.manage',
  summary: 'Delete archived queries, all or none',
  body: selectionWithSeenReplies,
  response: messageResponse,
});
