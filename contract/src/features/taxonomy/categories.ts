import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { messageResponse, id, idParam, numeric, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { pageSchema, pageQuery, periodSchema, searchSchema } from '../../http/lists';
import { revision, revisionQuery } from '../../http/revisions';
import { nameSchema } from './names';

const category = object({ category_id: numeric(), category_name: text() });

/** A subject under which courses, articles, webinars and queries are filed. */
export type Category = InferType<typeof category>;

const editableCategory = category.shape({ revision: numeric() });

/** A category as an admin manages it. */
export type EditableCategory = InferType<typeof editableCategory>;

const categoryName = nameSchema('Category name', maxLength.category);

export const listCategories = defineCall({
  method: 'POST',
  path: '/api/category/category_homepage/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'List categories by name',
  query: pageQuery,
  body: object({ search: searchSchema(), show_user_from: periodSchema() }),
  response: pageSchema(editableCategory),
});

export const createCategory = defineCall({
  method: 'POST',
  path: '/api/category/create_category/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Create a category',
  body: object({ category_name: categoryName }),
  status: 201,
  response: editableCategory,
});

export const renameCategory = defineCall({
  method: 'POST',
  path: '/api/category/edit_category/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Rename a category everywhere',
  body: object({ category_id: id(), updated_category: categoryName, revision: revision() }),
  response: editableCategory,
});

export const deleteCategory = defineCall({
  method: 'DELETE',
  path: '/api/category/delete_category/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Delete a category that nothing uses',
  params: idParam,
  query: revisionQuery,
  response: messageResponse,
});
