import type { AnyObjectSchema, InferType, Schema } from 'yup';
import type { CallAudience } from '../host/audience';
import type { EncodedCall } from '../host/host';
import type { Permission } from '../host/permissions';
import type { FileKind } from './limits';

export type { Failure } from '../host/host';

/** One API operation. Server validation, browser types and OpenAPI are all derived from it. */
export interface Call {
  method: EncodedCall['method'];
  /** `:name` is a placeholder for an entry of `params`. */
  path: `/api/${string}`;
  /**
   * A query only reads, whatever its method. A mutation runs in a transaction, and only once for
   * each Idempotency-Key.
   */
  kind: 'query' | 'mutation';
  /** The mutation is idempotent, so the browser sends no Idempotency-Key with it. */
  repeatable?: true;
  audience: CallAudience;
  /** What an admin needs for it. The server does not serve an admins' call without one. */
  permission?: Permission;
  summary: string;
  params?: AnyObjectSchema;
  query?: AnyObjectSchema;
  body?: AnyObjectSchema;
  /** Sent as a form although it has no files. A call with `files` or `attachments` always is. */
  multipart?: true;
  /** File parts to validate and store, with their allowed kinds. `*` matches any other name. */
  files?: Readonly<Record<string, readonly FileKind[]>>;
  /** Its files are optional, and without any it is sent as JSON. */
  jsonWithoutFiles?: true;
  /** Small file parts that the handler reads and nothing stores, such as a file to import. */
  attachments?: Readonly<Record<string, { maxBytes: number; tooLarge: string }>>;
  /** The success status, if not 200. */
  status?: 201 | 204 | 302;
  /** The schema of the JSON response. */
  response?: Schema;
  /** The media type of a response that is not JSON. The browser receives it as a Blob. */
  download?: string;
}

/** Declares a call, keeping its literal types for `Input` and `ResponseOf`. */
export function defineCall<const C extends Call>(call: C): C {
  return call;
}

/** Tells a call from the other exports of a contract file. */
export function isCall(value: unknown): value is Call {
  return typeof value === 'object' && value !== null && 'audience' in value && 'method' in value;
}

/** `METHOD /path`: how a manifest lists the operations that it needs. */
export function getOperationName(call: Call): string {
  return `${call.method} ${call.path}`;
}

/** Whether the call's body is sent as multipart form data instead of JSON. */
export function isMultipart(call: Call): boolean {
  return Boolean(call.multipart ?? call.files ?? call.attachments);
}

type Section = 'params' | 'query' | 'body';

/** The validated `params`, `query` or `body` of a call. */
export type Validated<C extends Call, S extends Section> = C[S] extends AnyObjectSchema
  ? InferType<C[S]>
  : undefined;

/** The type of a call's response body. */
export type ResponseOf<C extends Call> = C extends { response: infer S extends Schema }
  ? InferType<S>
  : C extends { download: string }
    ? Blob
    : undefined;

/** A file part by name: the file itself, or the reference that a finished upload gave. */
export type FileParts = Record<string, Blob | string | null | undefined>;

type OptionalQuery<C extends Call> = object extends Validated<C, 'query'> ? 'query' : never;

/** A caller's input: each section that the call declares. `query` is optional if its fields are. */
export type Input<C extends Call> = {
  [S in keyof C & Exclude<Section, OptionalQuery<C>>]: Validated<C, S>;
} & {
  query?: Validated<C, 'query'>;
  files?: C extends { files: object } | { attachments: object } ? FileParts : never;
};

/** Builds the method, URL and body of a request from a call and its input. */
export function encodeCall<C extends Call>(call: C, input?: Input<C>): EncodedCall {
  const { params, query, body, files } = (input ?? {}) as Partial<
    Record<Section, Record<string, unknown>> & { files: FileParts }
  >;
  const path = call.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params?.[name])),
  );
  const search = new URLSearchParams(
    getDefinedEntries(query).flatMap(([name, value]) =>
      [value].flat().map((entry) => [name, toText(entry)]),
    ),
  );
  const isJson = !isMultipart(call) || (call.jsonWithoutFiles && !getDefinedEntries(files).length);
  return {
    method: call.method,
    url: [path, search.toString()].filter(Boolean).join('?'),
    body: isJson ? body : toFormData({ ...body, ...files }),
  };
}

function toFormData(values: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, value] of getDefinedEntries(values)) {
    form.append(name, value instanceof Blob ? value : toText(value));
  }
  return form;
}

function getDefinedEntries(values: Record<string, unknown> = {}): [string, unknown][] {
  return Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
}

function toText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
