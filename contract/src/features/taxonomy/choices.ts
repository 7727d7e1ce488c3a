import { object, string } from 'yup';
import { defineCall } from '../../http/call';
import { listOf, requiredText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { nameSchema } from './names';

export const choiceLists = ['language', 'species', 'content type'] as const;

/** An admin-editable list of dropdown options for the course, article and webinar forms. */
export type ChoiceList = (typeof choiceLists)[number];

const listNameSchema = () => string().oneOf(choiceLists).required();
const choiceListsResponse = listOf(object({ list: listNameSchema(), values: listOf(text()) }));

export const listChoices = defineCall({
  method: 'GET',
  path: '/api/category/choices/',
  kind: 'query',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'List the languages, species and content types',
  response: choiceListsResponse,
});

export const addChoice = defineCall({
  method: 'POST',
  path: '/api/category/add_choice/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Add a language, species or content type to the end of its list',
  body: object({ list: listNameSchema(), value: nameSchema('Name', maxLength.choice) }),
  status: 201,
  response: choiceListsResponse,
});

export const removeChoice = defineCall({
  method: 'POST',
  path: '/api/category/remove_choice/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Stop offering a language, species or content type. What has it keeps it',
  body: object({ list: listNameSchema(), value: requiredText('Name', maxLength.choice) }),
  response: choiceListsResponse,
});
