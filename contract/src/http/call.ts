import type { AnyObjectSchema, InferType, Schema } from 'yup';
import type { Callers } from '../host/audience';
import type { EncodedCall } from '../host/host';
import type { FileKind } from './limits';

export type { Failure } from '../host/host';

/** One API operation. The server's checks, the browser's types and OpenAPI all come from it. */
export interface Call {
  method: EncodedCall['method'];
  /** `:name` stands for an entry of `params`. */
  path: `/api/${string}`;
  /** A query only reads, whatever its method. A mutation runs in a transaction, once for each key. */
  kind: 'query' | 'mutation';
  /** Making this mutation twice does no harm, so the browser sends no Idempotency-Key with it. */
  repeatable?: true;
  audience: Callers;
  summary: string;
  params?: AnyObjectSchema;
  query?: AnyObjectSchema;
  body?: AnyObjectSchema;
  /** Sent as a form although it has no files. A call with `files` or `attachments` always is. */
  multipart?: true;
  /** File parts to check and store, with the kinds each may be. `*` stands for any other name. */
  files?: Readonly<Record<string, readonly FileKind[]>>;
  /** Small file parts that the handler reads and nothing stores, such as a file to import. */
  attachments?: Readonly<Record<string, { maxBytes: number; tooLarge: string }>>;
  /** The status of success, if not 200. */
  status?: 201 | 204 | 302;
  /** The JSON answer. */
  answer?: Schema;
  /** The media type of an answer that is not JSON. The browser receives it as a Blob. */
  download?: string;
}

export function defineCall<const C extends Call>(call: C): C {
  return call;
}

export function isCall(value: unknown): value is Call {
  return typeof value === 'object' && value !== null && 'audience' in value && 'method' in value;
}

/** The name under which manifests list the operations they need. */
export function operationOf(call: Call): string {
  return `${call.method} ${call.path}`;
}

export function isMultipart(call: Call): boolean {
  return Boolean(call.multipart ?? call.files ?? call.attachments);
}

type Section = 'params' | 'query' | 'body';

/** The checked value of one section of a call. */
export type Checked<C extends Call, S extends Section> = C[S] extends AnyObjectSchema
  ? InferType<C[S]>
  : undefined;

/** What a call answers. */
export type Answer<C extends Call> = C extends { answer: infer S extends Schema }
  ? InferType<S>
  : C extends { download: string }
    ? Blob
    : undefined;

/** A file part by name: the file itself, or the reference that a finished upload gave. */
export type FileParts = Record<string, Blob | string | null | undefined>;

type OptionalQuery<C extends Call> = object extends Checked<C, 'query'> ? 'query' : never;

/** What a caller supplies: each section that the call declares. A query may be left out if all its fields may. */
export type Input<C extends Call> = {
  [S in keyof C & Exclude<Section, OptionalQuery<C>>]: Checked<C, S>;
} & {
  query?: Checked<C, 'query'>;
  files?: C extends { files: object } | { attachments: object } ? FileParts : never;
};

export function encodeCall<C extends Call>(call: C, input?: Input<C>): EncodedCall {
  const { params, query, body, files } = (input ?? {}) as Partial<
    Record<Section, Record<string, unknown>> & { files: FileParts }
  >;
  const path = call.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params?.[name])),
  );
  const search = new URLSearchParams(present(query).map(([name, value]) => [name, asText(value)]));
  return {
    method: call.method,
    url: [path, search.toString()].filter(Boolean).join('?'),
    body: isMultipart(call) ? toForm({ ...body, ...files }) : body,
  };
}

function toForm(values: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, value] of present(values)) {
    form.append(name, value instanceof Blob ? value : asText(value));
  }
  return form;
}

function present(values: Record<string, unknown> = {}): [string, unknown][] {
  return Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
