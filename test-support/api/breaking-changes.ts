import { callers, type Audience, type Callers } from '@vetportal/contract/audience';
import type { JsonSchema as Schema } from '@vetportal/server/src/platform/http/json-schema';

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  'x-audience': Callers;
  parameters: { name: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

/** The ways in which a program written against `before` could fail against `after`. */
export function breakingChanges(before: OpenApi, after: OpenApi): string[] {
  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, was]) => {
      const now = after.paths[path]?.[method];
      return (now ? inOperation(was, now) : ['is gone']).map(
        (change) => `${method.toUpperCase()} ${path}: ${change}`,
      );
    }),
  );
}

function inOperation(was: Operation, now: Operation): string[] {
  const allowed: readonly Audience[] = callers[now['x-audience']];
  const shutOut = callers[was['x-audience']].filter((audience) => !allowed.includes(audience));
  const asObject = ({ parameters }: Operation): Schema => ({
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  });
  return [
    ...shutOut.map((audience) => `no longer allows ${audience}`),
    ...inInput(asObject(was), asObject(now), 'parameters'),
    ...inContent(was.requestBody?.content ?? {}, now.requestBody?.content, 'body', inInput),
    ...Object.entries(was.responses).flatMap(([status, { content = {} }]) =>
      now.responses[status]
        ? inContent(content, now.responses[status].content, 'answer', inAnswer)
        : [`no longer answers ${status}`],
    ),
  ];
}

function inContent(
  was: Content,
  now: Content | undefined,
  at: string,
  compare: typeof inInput,
): string[] {
  return Object.entries(was).flatMap(([type, { schema = {} }]) =>
    now?.[type] ? compare(schema, now[type].schema ?? {}, at) : [`${at} is no longer ${type}`],
  );
}

/** Every input that was accepted must still be accepted. */
function inInput(was: Schema, now: Schema, at: string): string[] {
  const mustSend = ({ required = [] }: Schema) => required;
  const isTighter = (limit: string) => {
    const loosest = limit.startsWith('max') ? Infinity : -Infinity;
    const [before = loosest, after = loosest] = [was, now].map(
      (schema) => (schema as Record<string, number | undefined>)[limit],
    );
    return loosest > 0 ? after < before : after > before;
  };
  const limits = ['maxLength', 'minLength', 'maxItems', 'minItems', 'maximum', 'minimum'];
  return [
    ...(covers(now, was) ? [] : [`${at} accepts fewer values`]),
    ...limits.filter(isTighter).map((limit) => `${at} has a tighter ${limit}`),
    ...mustSend(now)
      .filter((name) => !mustSend(was).includes(name))
      .map((name) => `${at}.${name} is now required`),
    ...inParts(was, now, at, inInput),
  ];
}

/** Every field and type that a response guaranteed must still be guaranteed. */
function inAnswer(was: Schema, now: Schema, at: string): string[] {
  const optional = (was.required ?? []).filter(
    (name) => now.properties?.[name] && !now.required?.includes(name),
  );
  return [
    ...(covers(was, now) ? [] : [`${at} may have new kinds of value`]),
    ...optional.map((name) => `${at}.${name} may now be missing`),
    ...inParts(was, now, at, inAnswer),
  ];
}

function inParts(was: Schema, now: Schema, at: string, compare: typeof inInput): string[] {
  const fields = Object.entries(was.properties ?? {}).flatMap(([name, field]) => {
    const present = now.properties?.[name];
    return present ? compare(field, present, `${at}.${name}`) : [`${at}.${name} is gone`];
  });
  const items = was.items && now.items ? compare(was.items, now.items, `${at}[]`) : [];
  const shapes = (was.oneOf ?? []).flatMap((shape, index) =>
    compare(shape, now.oneOf?.[index] ?? {}, at),
  );
  return [...fields, ...items, ...shapes];
}

function covers(wide: Schema, narrow: Schema): boolean {
  const within = (all?: unknown[], some?: unknown[]) =>
    !all || Boolean(some?.every((each) => all.includes(each)));
  const typesOf = ({ type }: Schema) => (type === undefined ? undefined : [type].flat());
  return within(typesOf(wide), typesOf(narrow)) && within(wide.enum, narrow.enum);
}
