import type { PrintableContext } from '@vetportal/contract/printable';
import { toFieldErrors } from '@vetportal/contract/field-errors';
import { ValidationError as SchemaError, type AnyObjectSchema } from 'yup';
import { ValidationError } from '../errors';
import { describeUnprintable } from '../printable/printable';
import { assertInputLimits } from './input-limits';

/** Past this many values only the first error is reported, since listing all would take seconds. */
const maxValuesForAllErrors = 5000;

/** Validates and cleans a request's params, query or body. Throws with a message for each field. */
export function validate(schema: AnyObjectSchema | undefined, value: unknown): unknown {
  if (!schema) return undefined;
  const valueCount = assertInputLimits(value, schema);
  try {
    return schema.validateSync(value ?? {}, {
      abortEarly: valueCount > maxValuesForAllErrors,
      stripUnknown: true,
      disableStackTrace: true,
      context: { describeUnprintable } satisfies PrintableContext,
    });
  } catch (error) {
    // A schema's own transform can throw on a value of a type it did not expect.
    if (!SchemaError.isError(error)) throw new ValidationError('A value has the wrong type.');
    const { '': rootMessage, ...fields } = toFieldErrors(error);
    throw new ValidationError(rootMessage ?? Object.values(fields)[0] ?? '', {
      fields: rootMessage ? undefined : fields,
    });
  }
}
