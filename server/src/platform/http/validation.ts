import { messagesByField } from '@vetportal/contract/problems';
import { ValidationError, type AnyObjectSchema } from 'yup';
import { fieldRefusal, Refusal } from '../refusal';

const maxDepth = 12;

/** Cleans one section of a request by its schema, or refuses it with a message for each field. */
export function check(schema: AnyObjectSchema | undefined, value: unknown): unknown {
  if (!schema) return undefined;
  refuseUnstorable(value);
  try {
    const checked: unknown = schema.validateSync(value ?? {}, {
      abortEarly: false,
      stripUnknown: true,
    });
    // Again, because a form's `data` part is JSON that only the schema unpacks.
    refuseUnstorable(checked);
    return checked;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // A schema's own transform can throw on a value of a type it did not expect.
    if (!ValidationError.isError(error)) throw new Refusal(400, 'A value has the wrong type.');
    const { '': ofWhole, ...fields } = messagesByField(error);
    throw new Refusal(400, ofWhole ?? Object.values(fields)[0] ?? '', ofWhole ? undefined : fields);
  }
}

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
function refuseUnstorable(value: unknown, path: string[] = []): void {
  if (typeof value === 'string' && /\0|\p{Surrogate}/u.test(value)) {
    const field = path.join('.');
    throw fieldRefusal(field, `${field || 'The body'} holds a character that cannot be stored`);
  }
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= maxDepth) throw new Refusal(400, 'The body is nested too deeply.');
  for (const [key, entry] of Object.entries(value)) refuseUnstorable(entry, [...path, key]);
}
