import type { DataSchema, DataValues, FieldSchema } from '@vetportal/contract/data';
import { findFieldFault } from '@vetportal/contract/data-values';
import { mixed, object } from 'yup';
import { useEditForm, type EditFormState } from '../form';
import { formatValue, parseInput, toFormValues, type FormValues } from './form-values';

interface Options {
  schema: DataSchema;
  /** The record from the live query. Without it, the form starts with the schema's defaults. */
  saved?: DataValues & { revision: number };
  /** An empty field is undefined. */
  onSubmit: (values: DataValues, revision: number | undefined) => Promise<unknown>;
}

/** `useEditForm` for the fields of a collection or of settings. Show them with `SchemaFields`. */
export function useSchemaForm({ schema, saved, onSubmit }: Options): EditFormState<FormValues> {
  const mapFields = <T>(toValue: (field: FieldSchema, name: string) => T) =>
    Object.fromEntries(
      Object.entries(schema.properties).map(([name, field]) => [name, toValue(field, name)]),
    );
  const rules = mapFields((field, name) =>
    mixed().test('schema', (input, { createError }) => {
      const value = parseInput(field, input);
      const fault = findFieldFault(field, value, schema.required?.includes(name));
      const example = fault === 'must be a number' ? ', such as 1500 or 2.5' : '';
      // A function, because yup would fill in any ${…} of a title in a plain message.
      return !fault || createError({ message: () => `${field.title ?? name} ${fault}${example}` });
    }),
  );
  return useEditForm({
    schema: object(rules),
    saved,
    toValues: (record) => toFormValues(schema, record ?? mapFields((field) => field.default)),
    describe: (record) =>
      Object.fromEntries(
        Object.entries(schema.properties).map(([name, field]) => [
          field.title ?? name,
          formatValue(field, record[name]),
        ]),
      ),
    onSubmit: (_, { values, revision }) =>
      onSubmit(
        mapFields((field, name) => parseInput(field, values[name])),
        revision,
      ),
  });
}
