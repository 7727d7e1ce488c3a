import { html, type Markup } from '../html';
import type { JsonSchema } from '../http/json-schema';

interface Field {
  name: string;
  schema: JsonSchema;
  /** Such as "required" or "in path". */
  labels: string[];
}

/** A request marks its required fields, and a response marks its optional ones. */
export type Direction = 'request' | 'response';

const limitLabels = {
  minLength: ['min', 'characters'],
  maxLength: ['max', 'characters'],
  minimum: ['min', ''],
  exclusiveMinimum: ['above', ''],
  maximum: ['max', ''],
  minItems: ['min', 'items'],
  maxItems: ['max', 'items'],
  maxProperties: ['max', 'fields'],
  'x-max-bytes': ['max', 'bytes'],
} as const;

function describeType({ type = 'any', items, contentMediaType }: JsonSchema): string {
  if (contentMediaType) return 'file';
  const types = [type].flat().sort((a, b) => Number(a === 'null') - Number(b === 'null'));
  return types
    .map((each) => (each === 'array' && items ? `array of ${describeItemType(items)}` : each))
    .join(' or ');
}

function describeItemType(items: JsonSchema): string {
  const type = describeType(items);
  return type.includes(' or ') ? `(${type})` : type;
}

const renderValue = (value: unknown) => html`<code>${JSON.stringify(value)}</code>`;

/** The limits, allowed values and default of a value, and of its items. */
function listRules(schema: JsonSchema): Markup[] {
  const limits = Object.entries(limitLabels).flatMap(([key, [bound, unit]]) => {
    const limit = schema[key as keyof typeof limitLabels];
    const words = limit === 1 ? unit.replace(/s$/, '') : unit;
    return limit === undefined
      ? []
      : html`${`${bound} ${limit.toLocaleString('en')} ${words}`.trim()}`;
  });
  const itemRules = schema.items ? listRules(schema.items) : [];
  return [
    schema.description && html`${schema.description}`,
    ...limits,
    schema.format && html`format ${schema.format}`,
    schema.pattern && html`matches <code>${schema.pattern}</code>`,
    schema.enum && html`one of ${schema.enum.map((value) => html`${renderValue(value)} `)}`,
    schema.default !== undefined && html`default ${renderValue(schema.default)}`,
    ...itemRules.map((rule) => html`each: ${rule}`),
  ].filter((rule) => typeof rule === 'object');
}

function renderRules(schema: JsonSchema): Markup | false {
  const rules = listRules(schema);
  return (
    rules.length > 0 &&
    html`<p class="rules">${rules.map((rule) => html`<span>${rule}</span>`)}</p>`
  );
}

/** The fields of an object, or of the objects in an array. */
function listFields(schema: JsonSchema, direction: Direction): Field[] {
  const { items, properties = {}, required = [], additionalProperties } = schema;
  if (items) return listFields(items, direction);
  const fields = Object.entries(properties).map(([name, field]): Field => {
    const isRequired = required.includes(name);
    if (direction === 'request')
      return { name, schema: field, labels: isRequired ? ['required'] : [] };
    return { name, schema: field, labels: isRequired ? [] : ['optional'] };
  });
  if (!additionalProperties) return fields;
  return [...fields, { name: '(any name)', schema: additionalProperties, labels: [] }];
}

export function renderFields(fields: Field[], direction: Direction): Markup | false {
  const rows = fields.map(({ name, schema, labels }) => {
    const title = html`<code class="name">${name}</code> <i>${describeType(schema)}</i>`;
    const marks = labels.map((label) => html` <b>${label}</b>`);
    const children = renderFields(listFields(schema, direction), direction);
    return html`<li>${title}${marks}${renderRules(schema)}${children}</li>`;
  });
  return (
    rows.length > 0 &&
    html`<ul class="fields">
      ${rows}
    </ul>`
  );
}

/** A whole body: its fields, or else each of the shapes that it may have. */
export function renderSchema(schema: JsonSchema, direction: Direction): Markup {
  if (schema.oneOf) {
    const shapes = schema.oneOf.map((shape, index) => {
      const heading = html`<h5>${index === 0 ? 'Either' : 'Or'}</h5>`;
      return html`${heading}${renderSchema(shape, direction)}`;
    });
    return html`${shapes}`;
  }
  const type = schema.type !== 'object' && html`<p><i>${describeType(schema)}</i></p>`;
  return html`${type}${renderRules(schema)}${renderFields(listFields(schema, direction), direction)}`;
}
