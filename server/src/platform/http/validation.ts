import type { PrintableContext } from '@vetportal/contract/printable';
import { messagesByField } from '@vetportal/contract/field-errors';
import { ValidationError as SchemaError, type AnyObjectSchema } from 'yup';
import { ValidationError } from '../errors';
import { describeUnprintable } from '../printable/printable';
import { screen } from './screening';

/** Past this many values only the first error is reported, since listing all would take seconds. */
const valuesToExplain = 5000;

/** Validates and cleans a request's params, query or body. Throws with a message for each field. */
export function check(schema: AnyObjectSchema | undefined, value: unknown): unknown {
  if (!schema) return undefined;
  const values = screen(value, schema);
  try {
    return schema.validateSync(value ?? {}, {
      abortEarly: values > valuesToExplain,
      stripUnknown: true,
      disableStackTrace: true,
      context: { describeUnprintable } satisfies PrintableContext,
    });
  } catch (error) {
    // A schema's own transform can throw on a value of a type it did not expect.
    if (!SchemaError.isError(error)) throw new ValidationError('A value has the wrong type.');
    const { '': ofWhole, ...fields } = messagesByField(error);
    throw new ValidationError(ofWhole ?? Object.values(fields)[0] ?? '', {
      fields: ofWhole ? undefined : fields,
    });
  }
}
