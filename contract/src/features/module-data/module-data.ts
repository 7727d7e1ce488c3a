import { mixed, number, object, string, type InferType } from 'yup';
import { dataLimits, type DataValues, type SettingsDeclaration } from '../../host/data';
import { defineCall } from '../../http/call';
import { flag, id, listOf, numeric, text } from '../../http/fields';
import { pageSize } from '../../http/limits';
import { pageQuery, pageSchema, searchSchema } from '../../http/lists';
import { revision } from '../../http/revisions';
import { moduleNameSchema } from '../releases/releases';

/** The start of the path of every call here. */
export const moduleDataPath = '/api/module_data/';

const moduleName = moduleNameSchema.max(50);
const collectionKey = { module: moduleName, collection: string().max(40).required() };

/** The handler checks the values, against the schema in the module's manifest. */
const valuesInput = () =>
  mixed<DataValues>()
    .meta({ jsonSchema: { maxProperties: dataLimits.fields } })
    .test(
      'fields',
      `\${path} must be an object of at most ${dataLimits.fields} fields`,
      (value: unknown) =>
        value === undefined ||
        (typeof value === 'object' &&
          value !== null &&
          !Array.isArray(value) &&
          Object.keys(value).length <= dataLimits.fields),
    );

const storedRow = object({
  id: numeric(),
  revision: numeric(),
  data: mixed<DataValues>().defined(),
  /** The caller owns it: it is private, or they are the vet who added it. */
  is_mine: flag(),
  updated_at: text(),
});

/** A row of a collection, as the API sends it. */
export type StoredRow = InferType<typeof storedRow>;

const rowsQuery = {
  method: 'POST',
  kind: 'query',
  query: pageQuery,
  body: object({
    ...collectionKey,
    row_id: id().optional(),
    /** Each field has this value or, if it is a list, contains it. */
    where: valuesInput(),
    search: searchSchema(),
    /** A field's name or `id`, after a minus sign for descending order. */
    sort: string().max(41).default('id'),
    page_size: number().integer().min(1).max(dataLimits.pageSize).default(pageSize),
  }),
  response: pageSchema(storedRow),
} as const;

export const listRows = defineCall({
  ...rowsQuery,
  path: '/api/module_data/rows/',
  audience: 'signed-in',
  summary: 'List the rows of a module’s collection, if its manifest lets the caller read them',
});

export const listPublicRows = defineCall({
  ...rowsQuery,
  path: '/api/module_data/public_rows/',
  audience: 'public',
  summary: 'List the rows of a collection that visitors may read',
});

const rowChange = { method: 'POST', kind: 'mutation', audience: 'signed-in' } as const;
const savedRow = object({ id: numeric(), revision: numeric() });

export const addRow = defineCall({
  ...rowChange,
  path: '/api/module_data/add_row/',
  summary: 'Add a row to a module’s collection, if its manifest lets the caller write',
  body: object({ ...collectionKey, data: valuesInput().required() }),
  status: 201,
  response: savedRow,
});

export const editRow = defineCall({
  ...rowChange,
  path: '/api/module_data/edit_row/',
  summary: 'Change a row. A null clears its field, and a field that is left out stays',
  body: object({
    ...collectionKey,
    row_id: id(),
    revision: revision(),
    data: valuesInput().required(),
  }),
  response: savedRow,
});

export const deleteRow = defineCall({
  ...rowChange,
  path: '/api/module_data/delete_row/',
  summary: 'Delete a row',
  body: object({ ...collectionKey, row_id: id(), revision: revision() }),
  status: 204,
});

/** `data` has only what an admin has set, since each release has defaults of its own. */
const storedSettings = object({ revision: numeric(), data: mixed<DataValues>().defined() });

const settingsQuery = {
  method: 'POST',
  kind: 'query',
  body: object({ module: moduleName }),
  response: storedSettings,
} as const;

export const readSettings = defineCall({
  ...settingsQuery,
  path: '/api/module_data/settings/',
  audience: 'signed-in',
  summary: 'The settings of a module that differ from its defaults',
});

export const readPublicSettings = defineCall({
  ...settingsQuery,
  path: '/api/module_data/public_settings/',
  audience: 'public',
  summary: 'The settings of a module, if visitors may read them',
});

const moduleSettings = storedSettings.shape({
  module: text(),
  declaration: mixed<SettingsDeclaration>().defined(),
});

/** One module's settings, with what is needed to show their form. */
export type ModuleSettings = InferType<typeof moduleSettings>;

export const listModuleSettings = defineCall({
  method: 'GET',
  path: '/api/module_data/admin/settings/',
  kind: 'query',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'List the modules that have settings, with their schemas and values',
  response: listOf(moduleSettings),
});

export const saveModuleSettings = defineCall({
  method: 'POST',
  path: '/api/module_data/admin/save_settings/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Change a module’s settings. A null restores the default, and one left out stays',
  body: object({ module: moduleName, revision: revision(), data: valuesInput().required() }),
  response: storedSettings,
});
