import { isMultipart, type Call } from '@vetportal/contract/call';
import * as limits from '@vetportal/contract/limits';
import type { Schema } from 'yup';
import { toJsonSchema, type JsonSchema } from './json-schema';
import type { OpenApiDocument, Operation, Parameter, Paths } from './openapi-types';
import { describeKind, describeUploads } from './openapi-uploads';

const errorSchema = {
  type: 'object',
  required: ['message', 'code'],
  properties: {
    message: { type: 'string' },
    code: { type: 'string', description: 'A stable snake_case name for the cause' },
    fields: { type: 'object', additionalProperties: { type: 'string' } },
  },
};

const idempotencyKey: Parameter = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'A random value, such as a UUID. A retry that sends it again has no second effect',
  schema: { type: 'string', maxLength: limits.maxIdempotencyKeyLength },
};

const json = (schema: JsonSchema) => ({ 'application/json': { schema } });

const errorResponse = {
  description: 'Failure',
  content: json({ $ref: '#/components/schemas/Failure' }),
};

const info = {
  title: 'Vet Portal API',
  version: '1',
  description:
    '`x-limits` applies to every call. A field states its own limits, which apply once it is trimmed and cleaned, and a file its `x-max-bytes`; text without a `maxLength` has `defaultMaxLength`. Input past a limit is refused with 400 or 413.',
  'x-limits': {
    maxBodyBytes: limits.maxBodyBytes,
    maxFormBytes: limits.maxFormBytes,
    maxFormParts: limits.maxFormParts.parts,
    maxFormTextParts: limits.maxFormParts.fields,
    maxDepth: limits.maxDepth,
    maxValues: limits.maxValues,
    defaultMaxLength: limits.rawLengthMargin,
    maxSearchWords: limits.maxSearchWords,
  },
};

/** The OpenAPI 3.1 document for `calls`. Each is tagged with the part of its path after `/api/`. */
export function describeApi(
  calls: readonly Call[],
  tagTitles: Record<string, string> = {},
  fileLimits: limits.FileSizeLimits = limits.getFileSizeLimits(),
): OpenApiDocument {
  const paths: Paths = {};
  for (const call of calls.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const path = call.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [call.method.toLowerCase()]: describeCall(call, fileLimits) };
  }
  return {
    openapi: '3.1.0',
    info,
    tags: Object.entries(tagTitles).map(([name, description]) => ({ name, description })),
    paths: { ...paths, ...describeUploads(errorResponse, fileLimits) },
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: { Failure: errorSchema },
    },
  };
}

function describeCall(call: Call, fileLimits: limits.FileSizeLimits): Operation {
  const content = call.response
    ? json(toJsonSchema(call.response))
    : call.download
      ? { [call.download]: {} }
      : undefined;
  return {
    summary: call.summary,
    tags: call.path.split('/').slice(2, 3),
    'x-audience': call.audience,
    'x-permission': call.permission,
    'x-kind': call.kind,
    security: call.audience === 'public' ? [] : [{ token: [] }],
    parameters: [
      ...describeParameters('path', call.params),
      ...describeParameters('query', call.query),
      ...(call.kind === 'mutation' ? [idempotencyKey] : []),
    ],
    requestBody: describeRequestBody(call, fileLimits),
    responses: {
      [call.status ?? 200]: { description: 'Success', content },
      default: errorResponse,
    },
  };
}

function describeParameters(place: 'path' | 'query', section: Schema | undefined): Parameter[] {
  const { properties = {}, required = [] } = section ? toJsonSchema(section) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema,
  }));
}

function describeRequestBody(
  call: Call,
  fileLimits: limits.FileSizeLimits,
): Operation['requestBody'] {
  const schema = call.body && toJsonSchema(call.body);
  if (!isMultipart(call)) return schema && { content: { 'application/json': { schema } } };

  const { '*': anyOther, ...fileParts } = Object.fromEntries([
    ...Object.entries(call.files ?? {}).map(
      ([name, kinds]) => [name, describeStoredFile(kinds, fileLimits)] as const,
    ),
    ...Object.entries(call.attachments ?? {}).map(
      ([name, { maxBytes }]) => [name, describeFilePart(maxBytes)] as const,
    ),
  ]);
  const form = {
    type: 'object',
    ...schema,
    properties: { ...schema?.properties, ...fileParts },
    additionalProperties: anyOther,
  };
  const withoutFiles = call.jsonWithoutFiles && schema && json(schema);
  return { content: { ...withoutFiles, 'multipart/form-data': { schema: form } } };
}

function describeFilePart(maxBytes: number): JsonSchema {
  return { type: 'string', contentMediaType: 'application/octet-stream', 'x-max-bytes': maxBytes };
}

function describeStoredFile(
  kinds: readonly limits.FileKind[],
  fileLimits: limits.FileSizeLimits,
): JsonSchema {
  return {
    ...describeFilePart(Math.max(...kinds.map((kind) => fileLimits[kind]))),
    description: `${kinds.map((kind) => describeKind(kind, fileLimits)).join('; ')}. Or upload:ID for a finished upload`,
  };
}
