import { callAudiences, type Audience, type CallAudience } from '@vetportal/contract/audience';
import type { JsonSchema as Schema } from '@vetportal/server/src/platform/http/json-schema';

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  'x-audience': CallAudience;
  parameters: { name: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

/** The ways in which a program written against `before` could fail against `after`. */
export function findBreakingChanges(before: OpenApi, after: OpenApi): string[] {
  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, previous]) => {
      const current = after.paths[path]?.[method];
      return (current ? compareOperations(previous, current) : ['is gone']).map(
        (change) => `${method.toUpperCase()} ${path}: ${change}`,
      );
    }),
  );
}

function compareOperations(previous: Operation, current: Operation): string[] {
  const allowed: readonly Audience[] = callAudiences[current['x-audience']];
  const removedAudiences = callAudiences[previous['x-audience']].filter(
    (audience) => !allowed.includes(audience),
  );
  const toParametersSchema = ({ parameters }: Operation): Schema => ({
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  });
  return [
    ...removedAudiences.map((audience) => `no longer allows ${audience}`),
    ...compareInputs(toParametersSchema(previous), toParametersSchema(current), 'parameters'),
    ...compareContent(
      previous.requestBody?.content ?? {},
      current.requestBody?.content,
      'body',
      compareInputs,
    ),
    ...Object.entries(previous.responses).flatMap(([status, { content = {} }]) =>
      current.responses[status]
        ? compareContent(content, current.responses[status].content, 'response', compareResponses)
        : [`no longer returns ${status}`],
    ),
  ];
}

function compareContent(
  previous: Content,
  current: Content | undefined,
  location: string,
  compare: typeof compareInputs,
): string[] {
  return Object.entries(previous).flatMap(([type, { schema = {} }]) =>
    current?.[type]
      ? compare(schema, current[type].schema ?? {}, location)
      : [`${location} is no longer ${type}`],
  );
}

/** Every input that was accepted must still be accepted. */
function compareInputs(previous: Schema, current: Schema, location: string): string[] {
  const getRequiredFields = ({ required = [] }: Schema) => required;
  const isTighter = (limit: string) => {
    const loosest = limit.startsWith('max') ? Infinity : -Infinity;
    const [before = loosest, after = loosest] = [previous, current].map(
      (schema) => (schema as Record<string, number | undefined>)[limit],
    );
    return loosest > 0 ? after < before : after > before;
  };
  const limits = ['maxLength', 'minLength', 'maxItems', 'minItems', 'maximum', 'minimum'];
  return [
    ...(isSuperset(current, previous) ? [] : [`${location} accepts fewer values`]),
    ...limits.filter(isTighter).map((limit) => `${location} has a tighter ${limit}`),
    ...getRequiredFields(current)
      .filter((name) => !getRequiredFields(previous).includes(name))
      .map((name) => `${location}.${name} is now required`),
    ...compareChildren(previous, current, location, compareInputs),
  ];
}

/** Every field and type that a response guaranteed must still be guaranteed. */
function compareResponses(previous: Schema, current: Schema, location: string): string[] {
  const optional = (previous.required ?? []).filter(
    (name) => current.properties?.[name] && !current.required?.includes(name),
  );
  return [
    ...(isSuperset(previous, current) ? [] : [`${location} may have new kinds of value`]),
    ...optional.map((name) => `${location}.${name} may now be missing`),
    ...compareChildren(previous, current, location, compareResponses),
  ];
}

function compareChildren(
  previous: Schema,
  current: Schema,
  location: string,
  compare: typeof compareInputs,
): string[] {
  const fields = Object.entries(previous.properties ?? {}).flatMap(([name, field]) => {
    const currentField = current.properties?.[name];
    return currentField
      ? compare(field, currentField, `${location}.${name}`)
      : [`${location}.${name} is gone`];
  });
  const items =
    previous.items && current.items ? compare(previous.items, current.items, `${location}[]`) : [];
  const shapes = (previous.oneOf ?? []).flatMap((shape, index) =>
    compare(shape, current.oneOf?.[index] ?? {}, location),
  );
  return [...fields, ...items, ...shapes];
}

function isSuperset(wide: Schema, narrow: Schema): boolean {
  const includesAll = (all?: unknown[], some?: unknown[]) =>
    !all || Boolean(some?.every((each) => all.includes(each)));
  const getTypes = ({ type }: Schema) => (type === undefined ? undefined : [type].flat());
  return includesAll(getTypes(wide), getTypes(narrow)) && includesAll(wide.enum, narrow.enum);
}
