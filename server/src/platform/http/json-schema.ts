import converter from '@sodaru/yup-to-json-schema';
import type { Schema } from 'yup';

export interface JsonSchema {
  type?: string | string[];
  $ref?: string;
  description?: string;
  format?: string;
  pattern?: string;
  contentMediaType?: string;
  default?: unknown;
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema;
  required?: string[];
  items?: JsonSchema;
  oneOf?: JsonSchema[];
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxProperties?: number;
  'x-max-bytes'?: number;
}

/** A schema with several shapes lists them as `meta({ oneOf })`, since yup has no union. */
export function toJsonSchema(schema: Schema): JsonSchema {
  const { oneOf } = (schema.meta() ?? {}) as { oneOf?: Schema[] };
  if (oneOf) return { oneOf: oneOf.map(toJsonSchema) };
  return normaliseSchema(converter.convertSchema(schema as never) as JsonSchema);
}

// Yup gives every object a default, and marks a field as required even if it has a default.
function normaliseSchema({
  type,
  default: fallback,
  properties,
  required = [],
  items,
  ...rest
}: JsonSchema): JsonSchema {
  const requiredNames = required.filter(
    (name) =>
      [undefined, ''].includes(properties?.[name]?.default as string) ||
      properties?.[name]?.properties,
  );
  const fields = Object.entries(properties ?? {}).map(
    ([name, field]) => [name, normaliseSchema(field)] as const,
  );
  return {
    // For a value of any type, the converter gives an empty list.
    type: type?.length ? type : undefined,
    ...rest,
    default: typeof fallback === 'object' || fallback === '' ? undefined : fallback,
    items: items && normaliseSchema(items),
    properties: properties && Object.fromEntries(fields),
    required: requiredNames.length > 0 ? requiredNames : undefined,
  };
}
