import { array, boolean, number, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { countries } from '../../host/countries';
import { id, idParam, numeric, optionalText, requiredText, text, yesOrNo } from '../../http/fields';
import { maxLength } from '../../http/limits';
import {
  categoryOptions,
  filterValuesSchema,
  pageQuery,
  pageSchema,
  periodSchema,
  searchSchema,
  sortSchema,
  valueOptions,
} from '../../http/lists';
import { contentOrders } from '../../http/orders';
import { revision, revisionQuery } from '../../http/revisions';
import { passageParts } from '../search/search';

const textStates = ['waiting', 'searchable', 'no text', 'unreadable'] as const;

/** Whether an article's PDF is searchable. A scanned PDF has `no text`. */
export type TextState = (typeof textStates)[number];

/** An article's public fields. They do not include its file. */
export const articleSummary = object({
  learning_content_id: numeric(),
  file_title: text(),
  author: text(),
  file_type: text(),
  file_description: text(),
  file_category: text(),
  file_species: text(),
  file_country: text(),
  /** 0 until someone has rated it. */
  avg_rating: numeric(),
  created_date: text(),
  last_updated_date: text(),
  /** Null until the PDF has been read, or if it cannot be. */
  page_count: numeric().nullable(),
});

/** An article as a card shows it. */
export type ArticleSummary = InferType<typeof articleSummary>;

const article = articleSummary.shape({
  sas_file_path: text(),
  file_name: text(),
  bookmark: yesOrNo(),
  text_state: string().oneOf(textStates).defined(),
  revision: numeric(),
});

/** An article with its file, for someone who may read it. */
export type Article = InferType<typeof article>;

const passage = object({ page: numeric(), parts: passageParts });

/** A search excerpt from a PDF, split into the matching words and the text between them. */
export type Passage = InferType<typeof passage>;

const listedArticle = article.shape({ passage: passage.nullable().defined() });

/** An article in a list or a search result. */
export type ListedArticle = InferType<typeof listedArticle>;

/** Splits a comma-separated field. Duplicates are kept: two authors may each have an "MVSc". */
export function splitCommaList(commaSeparated: string): string[] {
  return commaSeparated
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
}

/** An article's default title: its file name without ".pdf". */
export function getDefaultArticleTitle(fileName: string): string {
  const title = fileName.replace(/\.pdf$/i, '').slice(0, maxLength.articleTitle);
  return title.replace(/\p{Surrogate}/u, '').trim() || 'Untitled';
}

const formatEmptyMessage = (label: string) => `${label} cannot be empty!`;
const requiredField = (label: string, max: number) =>
  requiredText(label, max, formatEmptyMessage(label));

/** An article's editable fields, shared by the form and the API. */
export const articleDetails = object({
  file_title: optionalText('Article name', maxLength.articleTitle),
  author: requiredField('Author', maxLength.articleAuthors).test(
    'named',
    formatEmptyMessage('Author'),
    (value) => splitCommaList(value).length > 0,
  ),
  file_type: requiredField('Content Type', maxLength.filterValue),
  file_description: requiredField('Description', maxLength.articleDescription),
  file_category: requiredField('Category', maxLength.category),
  file_species: requiredField('Species', maxLength.filterValue),
  // The API accepts a comma-separated string or a JSON list.
  file_country: array(
    string()
      .oneOf(countries, `Country must be ${countries.join(' or ')}`)
      .defined(),
  )
    .transform((value: unknown) =>
      typeof value === 'string'
        ? [...new Set(splitCommaList(value.replace(/["[\]]/g, '')))]
        : value,
    )
    .min(1, formatEmptyMessage('Country'))
    .max(countries.length)
    .required(formatEmptyMessage('Country')),
});

/** An article's editable fields, after validation. */
export type ArticleDetails = InferType<typeof articleDetails>;

const articleIdResponse = object({ learning_content_id: numeric() });

export const createArticle = defineCall({
  method: 'POST',
  path: '/api/learningcontent/create_content/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Add a PDF to the library',
  body: articleDetails,
  files: { file_url: ['pdf'] },
  status: 201,
  response: articleIdResponse,
});

export const editArticle = defineCall({
  method: 'PUT',
  path: '/api/learningcontent/admin/content/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: "Change an article's details, and with is_file_updated its PDF",
  params: idParam,
  body: articleDetails.shape({ is_file_updated: boolean().default(false), revision: revision() }),
  files: { file_url: ['pdf'] },
  response: articleIdResponse,
});

export const deleteArticle = defineCall({
  method: 'DELETE',
  path: '/api/learningcontent/admin/content/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Delete an article with its ratings and bookmarks. Queries about it stay',
  params: idParam,
  query: revisionQuery,
  status: 204,
});

const filters = object({
  file_type: filterValuesSchema(),
  author: filterValuesSchema(),
  file_category: filterValuesSchema(),
  file_species: filterValuesSchema(),
  show_content_from: periodSchema(),
  search: searchSchema(),
  /** The default is by relevance when searching, and else the newest first. */
  sort: sortSchema(contentOrders),
});

/** The search and filters of an article list. */
export type ArticleFilters = InferType<typeof filters>;

export const listAdminArticles = defineCall({
  method: 'POST',
  path: '/api/learningcontent/admin/content_homepage/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.manage',
  summary: "List or search the articles offered in the admin's countries",
  query: pageQuery,
  body: filters,
  response: pageSchema(listedArticle),
});

export const listVetArticles = defineCall({
  method: 'POST',
  path: '/api/learningcontent/vet/newsearch/',
  kind: 'query',
  audience: 'vet',
  summary: "List or search the articles offered in the vet's country",
  query: pageQuery,
  body: filters.shape({ bookmarked: boolean().nullable().default(false) }),
  response: pageSchema(listedArticle),
});

const articleDropdowns = object({
  show_content_from: valueOptions(),
  file_category: categoryOptions(),
  author: valueOptions(),
  file_species: valueOptions(),
  file_content_type: valueOptions(),
  content_country: valueOptions(),
});

/** The dropdown options of the library's filters and form. */
export type ArticleDropdowns = InferType<typeof articleDropdowns>;

export const adminArticleMenus = defineCall({
  method: 'GET',
  path: '/api/learningcontent/admin/dropdown/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.manage',
  summary: "The entries of the library's filters and of its form",
  response: articleDropdowns,
});

export const vetArticleMenus = defineCall({
  method: 'GET',
  path: '/api/learningcontent/vet/dropdown/',
  kind: 'query',
  audience: 'vet',
  summary: "The filter entries that find something in the vet's country",
  response: articleDropdowns,
});

export const readArticle = defineCall({
  method: 'POST',
  path: '/api/learningcontent/vet/single_object/',
  kind: 'query',
  audience: 'vet-or-admin',
  permission: 'content.manage',
  summary: "One article, with the caller's bookmark and rating (0 for none)",
  body: object({ learning_content_id: id() }),
  response: object({
    article_info: article,
    user_status: object({ bookmark_flag: yesOrNo(), rating: numeric() }),
  }),
});

const ratingRangeMessage = 'A rating is a whole number from 1 to 5';

export const markArticle = defineCall({
  method: 'POST',
  path: '/api/learningcontent/vet/ratebookmark_content/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Rate or bookmark an article. Only the field that `type` names counts',
  body: object({
    type: string().oneOf(['rating', 'bookmark_flag']).required(),
    learning_content_id: id(),
    rating: number()
      .nullable()
      .when('type', {
        is: 'rating',
        then: (schema) =>
          schema
            .integer(ratingRangeMessage)
            .min(1, ratingRangeMessage)
            .max(5, ratingRangeMessage)
            .required(ratingRangeMessage),
      }),
    bookmark_flag: string()
      .nullable()
      .when('type', { is: 'bookmark_flag', then: (schema) => schema.oneOf(['Y', 'N']).required() }),
  }),
  response: object({
    bookmark_status: object({ bookmark_flag: yesOrNo() }),
    rating_status: object({ rating: numeric() }),
    article_info: object({ avg_rating: numeric() }),
  }),
});
