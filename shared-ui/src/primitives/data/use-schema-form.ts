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
  const isRequired = (name: string) => schema.required?.includes(name);
  function parseField(field: FieldSchema, name: string, input: unknown): unknown {
    const value = parseInput(field, input);
    // An optional list may be left empty, whatever its `minItems`.
    return Array.isArray(value) && value.length === 0 && !isRequired(name) ? undefined : value;
  }
  const rules = mapFields((field, name) =>
    mixed().test('schema', (input, { createError }) => {
      const fault = findFieldFault(field, parseField(field, name, input), isRequired(name));
      const numbers = field.type === 'integer' ? '1500' : '1500 or 2.5';
      const example = fault === 'must be a number' ? `, such as ${numbers}` : '';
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
        mapFields((field, name) => parseField(field, name, values[name])),
        revision,
      ),
  });
}
