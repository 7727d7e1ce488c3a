import {
  dataLimits,
  type DataSchema,
  type DataValues,
  type FieldSchema,
  type ListSchema,
  type NumberSchema,
  type SettingsDeclaration,
  type TextSchema,
} from '../../host/data';
import { isDay } from '../../http/days';

/** A message for each field that is wrong, by name. None quotes a value, which may be private. */
export type Faults = Record<string, string>;

/** Checks a row against its schema. */
export function findFaults(schema: DataSchema, values: DataValues): Faults {
  const faults: [string, string][] = [];
  for (const [name, field] of Object.entries(schema.properties)) {
    const fault = findFieldFault(field, values[name], schema.required?.includes(name));
    if (fault) faults.push([name, `${field.title ?? name} ${fault}`]);
  }
  for (const name of schema.additionalProperties ? [] : Object.keys(values)) {
    if (!Object.hasOwn(schema.properties, name))
      faults.push([name, `${name} is not one of its fields`]);
  }
  return Object.fromEntries(faults);
}

/** What is wrong with one value, in words that follow the field's label. */
export function findFieldFault(
  field: FieldSchema,
  value: unknown,
  required = false,
): string | undefined {
  if (value === undefined) return required ? 'is required' : undefined;
  switch (field.type) {
    case 'string':
      if (required && typeof value === 'string' && !value.trim()) return 'is required';
      return findTextFault(field, value);
    case 'boolean':
      return typeof value === 'boolean' ? undefined : 'must be true or false';
    case 'array':
      return findListFault(field, value);
    default:
      return findNumberFault(field, value);
  }
}

function findTextFault(field: TextSchema, value: unknown): string | undefined {
  const { minLength = 0, maxLength = dataLimits.defaultTextLength } = field;
  if (typeof value !== 'string') return 'must be text';
  if (value.length > maxLength) return `can have at most ${maxLength} characters`;
  if (value.length < minLength) return `needs at least ${minLength} characters`;
  if (field.enum && !field.enum.includes(value)) return 'must be one of its choices';
  return field.format === 'date' && !isDay(value) ? 'must be a date' : undefined;
}

function findNumberFault(field: NumberSchema, value: unknown): string | undefined {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = field;
  const { maximum = Infinity, exclusiveMaximum = Infinity } = field;
  if (typeof value !== 'number' || !Number.isFinite(value)) return 'must be a number';
  if (field.type === 'integer' && !Number.isSafeInteger(value)) return 'must be a whole number';
  if (value < minimum) return `must be at least ${minimum}`;
  if (value > maximum) return `must be at most ${maximum}`;
  if (value <= exclusiveMinimum) return `must be more than ${exclusiveMinimum}`;
  return value >= exclusiveMaximum ? `must be less than ${exclusiveMaximum}` : undefined;
}

function findListFault(field: ListSchema, value: unknown): string | undefined {
  const { items, minItems = 0, maxItems = dataLimits.listLength } = field;
  if (!Array.isArray(value)) return 'must be a list';
  if (value.length > maxItems) return `can have at most ${maxItems} entries`;
  if (value.length < minItems) return `needs at least ${minItems} entries`;
  const fault = value.map((entry) => findTextFault(items, entry)).find(Boolean);
  return fault && `has an entry that ${fault}`;
}

/** Settings are independent of each other, so a release ignores those that it does not declare. */
export function toSettingsSchema({ schema }: SettingsDeclaration): DataSchema {
  return { ...schema, additionalProperties: true };
}

/** Each declared setting's stored value, or else its default. */
export function withDefaults({ schema }: SettingsDeclaration, stored: DataValues): DataValues {
  return Object.fromEntries(
    Object.entries(schema.properties).map(([name, field]) => [name, stored[name] ?? field.default]),
  );
}

/** `stored` after a write. A null clears its field, and a field that is left out stays. */
export function applyChanges(stored: DataValues, changes: DataValues): DataValues {
  return Object.fromEntries(
    Object.entries({ ...stored, ...changes }).filter(([, value]) => value !== null),
  );
}

/** Checks a write against the schemas of releases that are in use together. */
export function findWriteFaults(
  releases: readonly { version: string; schema: DataSchema }[],
  stored: DataValues,
  changes: DataValues,
): Faults {
  const values = applyChanges(stored, changes);
  const results = releases.map((each) => ({ ...each, faults: findFaults(each.schema, values) }));
  const faults = results.flatMap(({ version, faults }) =>
    Object.entries(faults).map(([name, fault]): [string, string] => [
      name,
      results.every((other) => other.faults[name] === fault)
        ? fault
        : `Version ${version}, which is in use, could not read this: ${fault}`,
    ]),
  );
  for (const [name, value] of Object.entries(changes)) {
    if (value !== null && !releases.some(({ schema }) => Object.hasOwn(schema.properties, name)))
      faults.push([name, `${name} is not one of its fields`]);
  }
  if (JSON.stringify(values).length > dataLimits.rowLength)
    faults.push(['', `All the fields together can have ${dataLimits.rowLength} characters`]);
  return Object.fromEntries(faults);
}

/** Faults as the `fields` of an error response, whose keys are paths in the request's body. */
export function toErrorFields(faults: Faults): Record<string, string> {
  return Object.fromEntries(
    Object.entries(faults).map(([name, fault]) => [name ? `data.${name}` : 'data', fault]),
  );
}
