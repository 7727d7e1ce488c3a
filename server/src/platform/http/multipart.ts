import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { MultipartFile, MultipartValue } from '@fastify/multipart';
import type { Call } from '@vetportal/contract/call';
import {
  fileKinds,
  fileTooLarge,
  maxFormBytes,
  MB,
  type FileKind,
} from '@vetportal/contract/limits';
import { referredUpload } from '@vetportal/contract/uploads';
import type { FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import type { StoredFile } from '../files/files';
import type { Platform } from '../platform';
import { fieldRefusal, Refusal } from '../refusal';
import { storableName } from '../uploads/incoming';
import type { Caller } from './access';
import { screen } from './screening';

export interface Attachment {
  name: string;
  content: Buffer;
}

export interface Form {
  fields: Map<string, unknown>;
  files: Map<string, StoredFile>;
  attachments: Map<string, Attachment>;
  /** The resumable uploads that some of `files` came from. */
  uploadIds: string[];
  /** How many more bytes may come that are not in a file that the call takes. */
  room: number;
}

const formTooLarge = `Apart from the files that it asks for, a form can hold at most ${maxFormBytes / MB} MB.`;

export function emptyForm(): Form {
  return {
    fields: new Map(),
    files: new Map(),
    attachments: new Map(),
    uploadIds: [],
    room: maxFormBytes,
  };
}

// Reading a form takes most of a millisecond, and logins are forms. So when a crowd's arrive
// together, other requests are served between each and the next.
const inTurn = pLimit(1);

/** Fills `form` part by part, so that after a failure it still lists the files to discard. */
export async function readForm(
  request: FastifyRequest,
  call: Call,
  form: Form,
  platform: Platform,
): Promise<void> {
  await inTurn(() => letOthersRun());
  try {
    for await (const part of partsOf(request)) {
      const name = part.fieldname as string | undefined;
      if (name === undefined) throw new Refusal(400, 'A part of the form has no name.');
      const reading =
        part.type === 'field'
          ? readField(part, call, form, platform, request.caller)
          : readFile(part, call, form, platform);
      await reading.catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        // A missing upload is a fault in the form; 404 would say that the call's subject is missing.
        throw fieldRefusal(name, error.message, error.status === 404 ? 400 : error.status);
      });
    }
  } catch (error) {
    // A browser reads the answer only once it has sent everything.
    request.raw.unpipe().resume();
    throw error;
  }
}

/** Text, or a reference to an upload where the call expects a file. */
async function readField(
  { fieldname: name, value, valueTruncated }: MultipartValue,
  call: Call,
  form: Form,
  { uploads }: Platform,
  caller: Caller | null,
): Promise<void> {
  if (valueTruncated) throw new Refusal(413, `${name} is too long`);
  form.room -= Buffer.byteLength(name) + bytesOf(value);
  if (form.room < 0) throw new Refusal(413, formTooLarge);
  const kinds = ruleFor(call.body?.fields, name) ? undefined : kindsOf(call, name);
  const id = referredUpload(value);
  if (!kinds || id === null || !caller) {
    form.fields.set(name, value);
  } else if (!form.files.has(name)) {
    form.files.set(name, await uploads.claim(caller.id, id, kinds));
    form.uploadIds.push(id);
  }
}

function bytesOf(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  // A part that calls itself JSON arrives parsed, and may be too deep to write out again.
  screen(value);
  return Buffer.byteLength(JSON.stringify(value));
}

async function readFile(
  part: MultipartFile,
  call: Call,
  form: Form,
  platform: Platform,
): Promise<void> {
  const name = part.fieldname;
  const attachment = ruleFor(call.attachments, name);
  const kinds = kindsOf(call, name);
  if (attachment) {
    const content = await buffer(upTo(attachment.maxBytes, part, attachment.tooLarge));
    form.attachments.set(name, { name: storableName(part.filename), content });
  } else if (kinds && part.filename && !form.files.has(name)) {
    form.files.set(name, await store(part, kinds, platform));
  } else {
    for await (const unwanted of upTo(form.room, part, formTooLarge)) form.room -= unwanted.length;
  }
}

function ruleFor<Rule>(rules: Record<string, Rule> = {}, name: string): Rule | undefined {
  return Object.hasOwn(rules, name) ? rules[name] : undefined;
}

function kindsOf(call: Call, name: string): readonly FileKind[] | undefined {
  return ruleFor(call.files, name) ?? call.files?.['*'];
}

async function store(
  part: MultipartFile,
  kinds: readonly FileKind[],
  { files, uploads: { incoming } }: Platform,
): Promise<StoredFile> {
  const id = randomUUID();
  const path = await incoming.pathOf(id);
  const maxBytes = Math.max(...kinds.map((kind) => fileKinds[kind].maxBytes));
  try {
    await writeFile(path, upTo(maxBytes, part, fileTooLarge));
    return await files.accept(path, storableName(part.filename), kinds);
  } finally {
    await incoming.remove(id);
  }
}

async function* partsOf(request: FastifyRequest): ReturnType<FastifyRequest['parts']> {
  try {
    yield* request.parts();
  } catch (error) {
    throw asRefusal(error);
  }
}

async function* upTo(
  maxBytes: number,
  part: MultipartFile,
  tooLarge: string,
): AsyncGenerator<Buffer> {
  let bytes = 0;
  try {
    for await (const chunk of part.file as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new Refusal(413, tooLarge);
      yield chunk;
    }
  } catch (error) {
    throw asRefusal(error);
  }
}

// Whatever goes wrong while reading the request is the sender's doing.
function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode, message } = error as { statusCode?: number; message: string };
  return new Refusal(statusCode === 413 ? 413 : 400, `The form could not be read: ${message}`);
}
