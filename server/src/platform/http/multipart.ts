import { createHash, randomUUID, type Hash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { MultipartFile, MultipartValue } from '@fastify/multipart';
import type { Call } from '@vetportal/contract/call';
import {
  fileTooLargeMessage,
  maxFormBytes,
  maxFormParts,
  MB,
  type FileKind,
  type FileSizeLimits,
} from '@vetportal/contract/limits';
import { parseUploadReference } from '@vetportal/contract/uploads';
import type { FastifyRequest } from 'fastify';
import { AppError, toFieldError, NotFoundError, TooLargeError, ValidationError } from '../errors';
import type { StoredFile } from '../files/files';
import { waitForOwnTurn } from '../own-turn';
import type { Platform } from '../platform';
import { toStorableName } from '../uploads/incoming';
import type { Caller } from './access';
import { assertInputLimits } from './input-limits';

export interface Attachment {
  name: string;
  content: Buffer;
}

export interface Form {
  fields: Map<string, unknown>;
  files: Map<string, StoredFile>;
  attachments: Map<string, Attachment>;
  /** The SHA-256 of each of `files` that was sent in the form itself. */
  hashes: Map<string, string>;
  /** The ids of the resumable uploads that the form names, which `claimUploads` adds to `files`. */
  uploads: Map<string, string>;
  /** How many more bytes the form may have, apart from the files that the call accepts. */
  remainingBytes: number;
}

const formTooLarge = `Apart from the files that it asks for, a form can hold at most ${maxFormBytes / MB} MB.`;

export function createEmptyForm(): Form {
  return {
    fields: new Map(),
    files: new Map(),
    attachments: new Map(),
    hashes: new Map(),
    uploads: new Map(),
    remainingBytes: maxFormBytes,
  };
}

/** Fills `form` part by part, so that after a failure it still lists the files to discard. */
export async function readForm(
  request: FastifyRequest,
  call: Call,
  form: Form,
  platform: Platform,
): Promise<void> {
  // Reading a form takes most of a millisecond, and logins, which come in bursts, are forms.
  await waitForOwnTurn();
  try {
    for await (const part of readParts(request)) {
      const name = part.fieldname as string | undefined;
      if (name === undefined) throw new ValidationError('A part of the form has no name.');
      try {
        if (part.type === 'field') readField(part, call, form, request.caller);
        else await readFile(part, call, form, platform, request.caller?.id);
      } catch (error) {
        throw toFieldError(name, error);
      }
    }
  } catch (error) {
    // A browser reads the response only after sending everything. `limitRequests` bounds this.
    request.raw.unpipe().resume();
    throw error;
  }
}

/** Text, or a reference to an upload where the call expects a file. */
function readField(
  { fieldname: name, value, valueTruncated }: MultipartValue,
  call: Call,
  form: Form,
  caller: Caller | null,
): void {
  if (valueTruncated) throw new TooLargeError(`${name} is too long`);
  form.remainingBytes -= Buffer.byteLength(name) + getByteLength(value);
  if (form.remainingBytes < 0) throw new TooLargeError(formTooLarge);
  const kinds = getOwnRule(call.body?.fields, name) ? undefined : getFileKinds(call, name);
  const id = parseUploadReference(value);
  if (!kinds || id === null || !caller) {
    form.fields.set(name, value);
  } else if (!hasFile(form, name)) {
    form.uploads.set(name, id);
  }
}

const hasFile = (form: Form, name: string) => form.files.has(name) || form.uploads.has(name);

/** Validates and stores the uploads that the form refers to. A replayed retry skips this. */
export async function claimUploads(
  form: Form,
  call: Call,
  senderId: number,
  { uploads }: Platform,
): Promise<void> {
  for (const [name, id] of form.uploads) {
    try {
      form.files.set(name, await uploads.claim(senderId, id, getFileKinds(call, name) ?? []));
    } catch (error) {
      // A missing upload is invalid input; a 404 would mean that the call's resource is missing.
      if (error instanceof NotFoundError) throw new ValidationError(error.message, { field: name });
      throw toFieldError(name, error);
    }
  }
}

/** The hash or upload id of each of the form's files, by part name. */
export function identifyFiles({ hashes, uploads, attachments }: Form): [string, string][] {
  const attached = [...attachments].map(([name, { content }]): [string, string] => [
    name,
    createHash('sha256').update(content).digest('base64url'),
  ]);
  return [...hashes, ...uploads, ...attached].sort(([a], [b]) => (a < b ? -1 : 1));
}

function getByteLength(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  // A part with a JSON content type arrives parsed, and may be too deep to stringify.
  assertInputLimits(value);
  return Buffer.byteLength(JSON.stringify(value));
}

async function readFile(
  part: MultipartFile,
  call: Call,
  form: Form,
  platform: Platform,
  senderId?: number,
): Promise<void> {
  const name = part.fieldname;
  const attachment = getOwnRule(call.attachments, name);
  const kinds = getFileKinds(call, name);
  if (attachment && !form.attachments.has(name)) {
    const content = await buffer(readWithLimit(attachment.maxBytes, part, attachment.tooLarge));
    form.attachments.set(name, { name: toStorableName(part.filename), content });
  } else if (!attachment && kinds && part.filename && !hasFile(form, name)) {
    const hash = createHash('sha256');
    form.files.set(name, await storeFilePart(part, kinds, hash, platform, senderId));
    form.hashes.set(name, hash.digest('base64url'));
  } else {
    for await (const ignoredChunk of readWithLimit(form.remainingBytes, part, formTooLarge))
      form.remainingBytes -= ignoredChunk.length;
  }
}

function getOwnRule<Rule>(rules: Record<string, Rule> = {}, name: string): Rule | undefined {
  return Object.hasOwn(rules, name) ? rules[name] : undefined;
}

function getFileKinds(call: Call, name: string): readonly FileKind[] | undefined {
  return getOwnRule(call.files, name) ?? call.files?.['*'];
}

const getMaxBytes = (kinds: readonly FileKind[], limits: FileSizeLimits) =>
  Math.max(...kinds.map((kind) => limits[kind]));

/** The maximum total size of the files in one request to this call. */
export function getMaxFileBytes(
  { files = {}, attachments = {} }: Call,
  limits: FileSizeLimits,
): number {
  const sizes = [
    ...Object.entries(files).map(
      ([name, kinds]) => getMaxBytes(kinds, limits) * (name === '*' ? maxFormParts.parts : 1),
    ),
    ...Object.values(attachments).map(({ maxBytes }) => maxBytes),
  ];
  return sizes.reduce((sum, bytes) => sum + bytes, 0);
}

async function storeFilePart(
  part: MultipartFile,
  kinds: readonly FileKind[],
  hash: Hash,
  { files, settings, uploads: { incoming } }: Platform,
  senderId?: number,
): Promise<StoredFile> {
  const id = randomUUID();
  const path = await incoming.preparePath(id);
  try {
    const maxBytes = getMaxBytes(kinds, settings.fileSizeLimits);
    await writeFile(path, readWithLimit(maxBytes, part, fileTooLargeMessage, hash));
    return await files.accept(path, toStorableName(part.filename), kinds, senderId);
  } finally {
    await incoming.remove(id);
  }
}

async function* readParts(request: FastifyRequest): ReturnType<FastifyRequest['parts']> {
  try {
    yield* request.parts();
  } catch (error) {
    throw toClientError(error);
  }
}

async function* readWithLimit(
  maxBytes: number,
  part: MultipartFile,
  tooLarge: string,
  hash?: Hash,
): AsyncGenerator<Buffer> {
  let bytes = 0;
  try {
    for await (const chunk of part.file as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new TooLargeError(tooLarge);
      hash?.update(chunk);
      yield chunk;
    }
  } catch (error) {
    throw toClientError(error);
  }
}

// Any error while reading the request is treated as the client's fault.
function toClientError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  const { statusCode, message } = error as { statusCode?: number; message: string };
  return new AppError(
    statusCode === 413 ? 'too_large' : 'invalid_input',
    `The form could not be read: ${message}`,
  );
}
