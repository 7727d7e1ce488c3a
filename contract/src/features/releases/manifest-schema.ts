import { array, boolean, mixed, number, object, string } from 'yup';
import { audiences } from '../../host/audience';
import { dataLimits, type CollectionDeclaration, type SettingsDeclaration } from '../../host/data';
import { permissions } from '../../host/permissions';
import { listOf } from '../../http/fields';

export const moduleNameSchema = string()
  .required('Module name is required')
  .matches(/^[a-z][a-z0-9-]{1,49}$/, 'A module name is 2 to 50 small letters, digits and dashes');

export const requiredString = (max = 200) => string().max(max).required();
export const boundedList = <T>(item: Parameters<typeof listOf<T>>[0], max = 200) =>
  listOf(item).max(max);
const audience = boundedList(string().oneOf(audiences).required(), audiences.length).min(1);
const localPath = requiredString().matches(
  /^\/(?![/\\])[^\s]*$/,
  '${path} must be a path within the portal',
);

const shortText = { type: 'string', maxLength: 300 };
const mapLimits = {
  maxProperties: 2000,
  propertyNames: shortText,
  additionalProperties: shortText,
};
const isShortText = (value: unknown) =>
  typeof value === 'string' && value.length <= shortText.maxLength;

const stringMapSchema = (valuesLabel: string) =>
  mixed<Record<string, string>>()
    .required()
    .meta({ jsonSchema: mapLimits })
    .test('record', `\${path} must map names to ${valuesLabel}`, (value: unknown) => {
      if (value === undefined) return true;
      if (typeof value !== 'object' || value === null) return false;
      const entries = Object.entries(value);
      return entries.length <= mapLimits.maxProperties && entries.flat().every(isShortText);
    });

const manifestRead = object({
  method: string().oneOf(['GET', 'POST']).required(),
  url: requiredString(500).matches(/^\/api\/\S*$/, '${path} must be a call of the portal’s API'),
  // Limited in size because the registry, which includes it, is embedded in every page.
  body: mixed<object>()
    .meta({ jsonSchema: { maxProperties: 400, description: 'At most 2,000 characters as JSON' } })
    .test(
      'small',
      '${path} must be an object of at most 2,000 characters',
      (body: unknown) =>
        body === undefined || (typeof body === 'object' && JSON.stringify(body).length <= 2000),
    ),
  anonymous: boolean(),
}).required();

const preloadedFiles = array(requiredString()).max(200);
const slotName = requiredString(100).matches(
  /^[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+$/,
  '${path} must look like home.cards',
);
const slotVersion = number().integer().min(1).max(1000).required();
const slotId = object({ name: slotName, version: slotVersion }).required();

const manifestExtension = object({
  name: requiredString(50).matches(
    /^[a-z][a-z0-9-]*$/,
    '${path} must be small letters, digits and dashes',
  ),
  slot: slotName,
  slotVersion,
  audience,
  permission: string().oneOf(permissions),
  order: number().required(),
  label: requiredString(40).optional(),
  height: number().integer().min(80).max(800),
  preload: preloadedFiles,
  reads: array(manifestRead).max(10),
}).required();

export const manifest = object({
  format: number<1>().oneOf([1], 'This portal reads manifests of format 1 only').required(),
  kind: string<'module'>().oneOf(['module'], 'Only a module can be published').required(),
  name: moduleNameSchema,
  version: requiredString(100),
  host: requiredString(),
  shared: stringMapSchema('ranges'),
  operations: boundedList(requiredString(), 1000),
  container: requiredString(),
  entry: requiredString(),
  routes: boundedList(
    object({
      path: requiredString().matches(
        /^(\/|(\/:?[\w-]+)+)$/,
        '${path} must look like /notes or /notes/:id',
      ),
      audience,
      permission: string().oneOf(permissions),
      title: requiredString().optional(),
      heading: requiredString().optional(),
      redirect: localPath.optional(),
      preload: preloadedFiles,
      reads: array(manifestRead).max(10),
      preloadSlots: array(slotId).max(20),
      template: requiredString().optional(),
      preview: boolean(),
    }),
  ),
  links: boundedList(
    object({
      label: requiredString(40),
      path: localPath,
      audience,
      permission: string().oneOf(permissions),
      needsPassword: boolean(),
      place: string().oneOf(['bar', 'account', 'footer', 'search']).required(),
      order: number().required(),
    }),
    20,
  ),
  dialogs: boundedList(string().oneOf(['login']).required()),
  slots: array(slotId.shape({ labelled: boolean(), required: boolean() })).max(20),
  extensions: array(manifestExtension).max(20),
  // `findDeclarationFault` checks what these two contain, for the build and for a publish.
  settings: mixed<SettingsDeclaration>().meta({ jsonSchema: { maxProperties: 3 } }),
  collections: array(
    mixed<CollectionDeclaration>()
      .required()
      .meta({ jsonSchema: { maxProperties: 7 } }),
  ).max(dataLimits.collections),
  files: stringMapSchema('hashes'),
  noFallback: boolean(),
  sourceMaps: stringMapSchema('hashes').optional(),
});
