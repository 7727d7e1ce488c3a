import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { MultipartFile } from '@fastify/multipart';
import type { Call } from '@vetportal/contract/call';
import { fileKinds, fileTooLarge, type FileKind } from '@vetportal/contract/limits';
import type { FastifyRequest } from 'fastify';
import type { StoredFile } from '../files/files';
import type { Platform } from '../platform';
import { fieldRefusal, Refusal } from '../refusal';

export interface Attachment {
  name: string;
  content: Buffer;
}

export interface Form {
  fields: Map<string, unknown>;
  files: Map<string, StoredFile>;
  attachments: Map<string, Attachment>;
}

export function emptyForm(): Form {
  return { fields: new Map(), files: new Map(), attachments: new Map() };
}

/** Fills `form` part by part, so that after a failure it still lists the files to discard. */
export async function readForm(
  request: FastifyRequest,
  call: Call,
  form: Form,
  platform: Platform,
): Promise<void> {
  for await (const part of partsOf(request)) {
    const name = part.fieldname;
    if (part.type === 'field') {
      if (part.valueTruncated) throw fieldRefusal(name, `${name} is too long`, 413);
      form.fields.set(name, part.value);
      continue;
    }
    const attachment = ruleFor(call.attachments, name);
    const kinds = ruleFor(call.files, name) ?? call.files?.['*'];
    try {
      if (attachment) {
        const chunks: Buffer[] = [];
        for await (const chunk of upTo(attachment.maxBytes, part, attachment.tooLarge))
          chunks.push(chunk);
        form.attachments.set(name, { name: fileNameOf(part), content: Buffer.concat(chunks) });
      } else if (kinds && part.filename && !form.files.has(name)) {
        form.files.set(name, await store(part, kinds, platform));
      } else {
        part.file.resume();
      }
    } catch (error) {
      throw error instanceof Refusal ? fieldRefusal(name, error.message, error.status) : error;
    }
  }
}

function ruleFor<Rule>(rules: Record<string, Rule> = {}, name: string): Rule | undefined {
  return Object.hasOwn(rules, name) ? rules[name] : undefined;
}

function fileNameOf(part: MultipartFile): string {
  return (part.filename || '').replaceAll('\0', '').slice(0, 255);
}

async function store(
  part: MultipartFile,
  kinds: readonly FileKind[],
  { files, settings }: Platform,
): Promise<StoredFile> {
  const folder = join(settings.dataDir, 'incoming');
  const path = join(folder, randomUUID());
  const maxBytes = Math.max(...kinds.map((kind) => fileKinds[kind].maxBytes));
  await mkdir(folder, { recursive: true });
  try {
    await pipeline(upTo(maxBytes, part, fileTooLarge), createWriteStream(path));
    return await files.accept(path, fileNameOf(part), kinds);
  } finally {
    await rm(path, { force: true });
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
