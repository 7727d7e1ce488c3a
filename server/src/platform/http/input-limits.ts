// The only use of yup's `transforms` and `OPTIONS`: its public `describe` reveals neither that a
// field is sent as JSON nor a rule's message. input-limits.test.ts fails if an upgrade changes
// them.
import { maxDepth, maxValues, rawLengthMargin } from '@vetportal/contract/limits';
import { ArraySchema, object, ObjectSchema, Schema, ValidationError as SchemaError } from 'yup';
import { TooLargeError, ValidationError } from '../errors';

/** The transform that `.json()` adds to a schema. */
const jsonTransform = object().json().transforms.at(-1);

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
const unstorable = /\0|\p{Surrogate}/u;

/**
 * Rejects, in one cheap pass, input that is far past its limits or that cannot be stored. Yup runs
 * every rule on every value, even on one that it has found too long, and a pattern can take hours
 * over a megabyte. Returns the number of values.
 */
export function assertInputLimits(input: unknown, schema?: Schema): number {
  let values = 0;

  function visit(rawValue: unknown, rules: Schema | undefined, path: string, depth: number): void {
    if (++values > maxValues) {
      throw new TooLargeError(`A call can hold at most ${maxValues.toLocaleString('en')} values.`);
    }
    const value = parseJsonField(rawValue, rules);
    if (typeof value === 'string' || Array.isArray(value)) assertNotFarTooLong(value, rules, path);
    if (typeof value === 'string') assertStorable(value, path);
    if (typeof value !== 'object' || value === null) return;
    if (depth >= maxDepth) throw new ValidationError('The body is nested too deeply.');

    if (Array.isArray(value)) {
      const item = asSchema(rules instanceof ArraySchema && rules.innerType);
      for (const [index, entry] of value.entries()) {
        visit(entry, item, `${path}[${index}]`, depth + 1);
      }
      return;
    }
    const fields = (rules instanceof ObjectSchema ? rules.fields : {}) as Record<string, unknown>;
    for (const [name, entry] of Object.entries(value)) {
      assertStorable(name, path);
      visit(entry, asSchema(fields[name]), path ? `${path}.${name}` : name, depth + 1);
    }
  }

  visit(input, schema, '', 0);
  return values;
}

const asSchema = (rules: unknown) => (rules instanceof Schema ? (rules as Schema) : undefined);

function parseJsonField(value: unknown, rules?: Schema): unknown {
  if (typeof value !== 'string' || !rules?.transforms.some((each) => each === jsonTransform)) {
    return value;
  }
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function assertNotFarTooLong(
  value: string | unknown[],
  rules: Schema | undefined,
  path: string,
): void {
  if (!rules) return;
  const expected = rules.type === (typeof value === 'string' ? 'string' : 'array');
  const rule = rules.tests.find(({ OPTIONS }) => expected && OPTIONS?.name === 'max')?.OPTIONS;
  const max = Number(rule?.params?.max ?? 0);
  // Transforms may still shorten it: spaces are trimmed, and entries marked as deleted are dropped.
  if (value.length <= 2 * max + rawLengthMargin) return;
  const message: unknown = SchemaError.formatError(rule?.message, { path, max });
  throw createFieldError(
    path,
    typeof message === 'string'
      ? message
      : `${describePath(path)} is too long or of the wrong type`,
  );
}

function assertStorable(text: string, path: string): void {
  if (unstorable.test(text)) {
    throw createFieldError(path, `${describePath(path)} holds a character that cannot be stored`);
  }
}

const describePath = (path: string) => path || 'The body';

const createFieldError = (path: string, message: string) =>
  path ? new ValidationError(message, { field: path }) : new ValidationError(message);
