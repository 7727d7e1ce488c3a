import {
  array,
  boolean,
  lazy,
  mixed,
  number,
  object,
  string,
  ValidationError,
  type ObjectShape,
  type Schema,
} from 'yup';
import { audiences, signedInAudiences } from '../../host/audience';
import { countries } from '../../host/countries';
import { dataLimits, type DataDeclaration, type DataSchema } from '../../host/data';
import { permissions } from '../../host/permissions';
import { toFieldErrors } from '../../http/field-errors';
import { findFieldFault } from './values';

/** What a collection or a field may be called. */
export const dataNamePattern = /^[a-z]\w{0,39}$/;

/** The kit puts these beside a row's fields. */
const rowProperties = ['id', 'revision', 'isMine', 'updatedAt'];

const closedObject = (shape: ObjectShape) =>
  object(shape).noUnknown('${path} has ${unknown}, which the portal does not support');
const count = (max: number) => number().integer().min(0).max(max);
const choices = array(string().max(200).required()).min(1).max(dataLimits.choices);
const textKeywords = { type: string(), enum: choices, maxLength: count(dataLimits.textLength) };
const numberKeywords = {
  minimum: number(),
  maximum: number(),
  exclusiveMinimum: number(),
  exclusiveMaximum: number(),
};
const keywordsByType = new Map<unknown, ObjectShape>([
  [
    'string',
    { ...textKeywords, minLength: count(dataLimits.textLength), format: string().oneOf(['date']) },
  ],
  ['number', numberKeywords],
  ['integer', numberKeywords],
  ['boolean', {}],
  [
    'array',
    {
      items: closedObject({
        ...textKeywords,
        type: string().oneOf(['string']).required(),
      }).required(),
      minItems: count(dataLimits.listLength),
      maxItems: count(dataLimits.listLength),
    },
  ],
]);

const reject = (message: string) => mixed().test('supported', `\${path} ${message}`, () => false);

function getFieldRules(field: unknown): Schema {
  const keywords = keywordsByType.get((field as { type?: unknown } | null)?.type);
  if (!keywords) return reject(`needs a type: ${[...keywordsByType.keys()].join(', ')}`);
  const labels = { title: string().min(1).max(60), description: string().max(300) };
  return closedObject({ type: string(), ...labels, default: mixed(), ...keywords });
}

const properties = lazy((value: unknown) => {
  const fields = Object.entries(Object(value) as object);
  if (fields.length === 0 || fields.length > dataLimits.fields)
    return reject(`must have 1 to ${dataLimits.fields} fields`);
  if (fields.some(([name]) => !dataNamePattern.test(name)))
    return reject('needs names of up to 40 letters, digits and _, starting with a small letter');
  const reserved = fields.find(([name]) => rowProperties.includes(name) || name in {});
  if (reserved) return reject(`cannot have a field named ${reserved[0]}`);
  return object(Object.fromEntries(fields.map(([name, field]) => [name, getFieldRules(field)])));
});

const objectKeywords = { type: string().oneOf(['object']).required(), properties };
const audienceList = (allowed: readonly string[]) =>
  array(string().oneOf(allowed).required()).required();
const access = (allowed: readonly string[]) =>
  closedObject({ audience: audienceList(allowed), permission: string().oneOf(permissions) });

const declarationRules = object({
  settings: closedObject({
    schema: closedObject(objectKeywords).required(),
    read: closedObject({ audience: audienceList(audiences) }),
    order: array(string().required()),
  }),
  collections: array(
    closedObject({
      name: string()
        .required()
        .matches(dataNamePattern, '${path} must be a name like doses or saved_doses'),
      title: string().max(60).required(),
      kind: string().oneOf(['shared', 'private']).required(),
      schema: closedObject({
        ...objectKeywords,
        required: array(string().required()),
        additionalProperties: boolean(),
      }).required(),
      read: access(audiences),
      write: access(signedInAudiences),
      countries: array(string().oneOf(countries).required()).min(1),
    }).required(),
  ).max(dataLimits.collections),
});

/** Why a manifest's settings or collections, which may contain anything, cannot be accepted. */
export function findDeclarationFault({
  settings,
  collections,
}: DataDeclaration): string | undefined {
  const declaration = { settings, collections };
  if (JSON.stringify(declaration).length > dataLimits.declarationLength)
    return `its settings and collections take more than ${dataLimits.declarationLength} characters`;
  try {
    declarationRules.validateSync(declaration, { strict: true });
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    return Object.values(toFieldErrors(error))[0];
  }

  const withoutDefault = Object.entries(settings?.schema.properties ?? {}).find(
    ([, field]) => field.default === undefined,
  );
  if (withoutDefault) return `the setting ${withoutDefault[0]} needs a default`;
  const faults = (collections ?? []).map(({ name, kind, read, schema }, index, all) => {
    if (all.findIndex((other) => other.name === name) < index)
      return `it has two collections named ${name}`;
    if (kind === 'private' && read?.audience.includes('visitor'))
      return `a visitor cannot read ${name}, which is private`;
    return findSchemaFault(name, schema);
  });
  return [settings && findSchemaFault('settings', settings.schema), ...faults].find(Boolean);
}

function findSchemaFault(owner: string, schema: DataSchema): string | undefined {
  const undeclared = schema.required?.find((name) => !Object.hasOwn(schema.properties, name));
  if (undeclared) return `${owner} requires ${undeclared}, which is not one of its fields`;
  for (const [name, field] of Object.entries(schema.properties)) {
    const fault = findFieldFault(field, field.default);
    if (fault) return `the default of ${name} in ${owner} ${fault}`;
  }
  return undefined;
}
