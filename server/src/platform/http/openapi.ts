import { isMultipart, type Call } from '@vetportal/contract/call';
import type { Schema } from 'yup';
import { toJsonSchema } from './json-schema';

const failure = {
  type: 'object',
  required: ['message'],
  properties: {
    message: { type: 'string' },
    fields: { type: 'object', additionalProperties: { type: 'string' } },
  },
};

/** The OpenAPI 3.1 document for `calls`. */
export function describeApi(calls: readonly Call[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const call of calls.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const path = call.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [call.method.toLowerCase()]: describeCall(call) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Vet Portal API', version: '1' },
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: { Failure: failure },
    },
  };
}

function describeCall(call: Call): object {
  const json = (schema: object) => ({ 'application/json': { schema } });
  const content = call.answer
    ? json(toJsonSchema(call.answer))
    : call.download && { [call.download]: {} };
  return {
    summary: call.summary,
    tags: [call.path.split('/')[2]],
    'x-audience': call.audience,
    security: call.audience === 'public' ? [] : [{ token: [] }],
    parameters: [...parameters('path', call.params), ...parameters('query', call.query)],
    requestBody: requestBody(call),
    responses: {
      [call.status ?? 200]: { description: 'Success', content },
      default: { description: 'Failure', content: json({ $ref: '#/components/schemas/Failure' }) },
    },
  };
}

function parameters(place: 'path' | 'query', section: Schema | undefined): object[] {
  const { properties = {}, required = [] } = section ? toJsonSchema(section) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema,
  }));
}

function requestBody(call: Call): object | undefined {
  const schema = call.body && toJsonSchema(call.body);
  if (!isMultipart(call)) return schema && { content: { 'application/json': { schema } } };

  const file = { type: 'string', contentMediaType: 'application/octet-stream' };
  const names = Object.keys({ ...call.files, ...call.attachments });
  const fileParts = names.filter((name) => name !== '*').map((name) => [name, file] as const);
  const form = {
    type: 'object',
    ...schema,
    properties: { ...schema?.properties, ...Object.fromEntries(fileParts) },
    additionalProperties: names.includes('*') ? file : undefined,
  };
  return { content: { 'multipart/form-data': { schema: form } } };
}
