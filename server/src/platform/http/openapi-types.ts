// The parts of OpenAPI 3.1 that the portal's document uses.
import type { CallAudience } from '@vetportal/contract/audience';
import type { Call } from '@vetportal/contract/call';
import type { JsonSchema } from './json-schema';

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  description?: string;
  schema: JsonSchema;
}

/** By media type. */
export type Content = Record<string, { schema?: JsonSchema }>;

export interface ResponseDescription {
  description: string;
  headers?: Record<string, { description?: string; schema: JsonSchema }>;
  content?: Content;
}

export interface Operation {
  summary: string;
  tags: string[];
  'x-audience': CallAudience;
  'x-permission'?: string;
  'x-kind'?: Call['kind'];
  security: object[];
  parameters: Parameter[];
  requestBody?: { content: Content };
  /** By status, with `default` for every failure. */
  responses: Record<string, ResponseDescription>;
}

/** By path, then by method in lower case. */
export type Paths = Record<string, Record<string, Operation>>;

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string; 'x-limits': Record<string, number> };
  tags: { name: string; description: string }[];
  paths: Paths;
  components: { securitySchemes: object; schemas: { Failure: JsonSchema } };
}
