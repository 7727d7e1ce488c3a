import { placeholderPaths, toMarkText } from '@vetportal/contract/placeholders';
import type { SchemaFieldDescription } from 'yup';

const remember = <Value>(value: Value, path: string): Value => {
  placeholderPaths.set(value, path);
  return value;
};

export const createTextPlaceholder = (path: string): string =>
  remember(toMarkText({ value: path }), path);

/** A value of a schema's shape, in which every list has one item and everything else is a text. */
export function createPlaceholder(schema: SchemaFieldDescription, path: string): unknown {
  if ('fields' in schema) {
    const fields = Object.entries(schema.fields).map(([name, field]) => [
      name,
      createPlaceholder(field, `${path}.${name}`),
    ]);
    return remember(Object.fromEntries(fields), path);
  }
  if ('innerType' in schema && schema.innerType && !Array.isArray(schema.innerType))
    return remember([createPlaceholder(schema.innerType, `${path}.*`)], path);
  return createTextPlaceholder(path);
}
