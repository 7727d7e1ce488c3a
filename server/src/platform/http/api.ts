import type { Readable } from 'node:stream';
import { operationOf, type Answer, type Call, type Checked } from '@vetportal/contract/call';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { StoredFile } from '../files/files';
import type { Platform } from '../platform';
import type { Caller, FindToken } from './access';
import { emptyForm, readForm, type Attachment } from './multipart';
import { refuseUnknownSubjects, type Subject } from './subjects';
import { check } from './validation';

export interface CallContext<C extends Call> {
  /** A call that a team may make asks `request.caller` and `request.team` instead. */
  caller: C['audience'] extends 'public' | 'admin-or-team' ? unknown : Caller;
  params: Checked<C, 'params'>;
  query: Checked<C, 'query'>;
  body: Checked<C, 'body'>;
  /** Already checked and stored, by part name. Those that the handler puts in no row are removed. */
  files: ReadonlyMap<string, StoredFile>;
  attachments: ReadonlyMap<string, Attachment>;
  /** For cookies, headers and redirects. */
  request: FastifyRequest;
  reply: FastifyReply;
}

type Result<C extends Call> = C extends { download: string }
  ? Buffer | Readable | string
  : C extends { answer: object }
    ? Answer<C>
    : unknown;

export interface Api {
  /** Serves a call of the contract. The handler runs only for an allowed caller and valid input. */
  handle<C extends Call>(
    call: C,
    handler: (context: CallContext<C>) => Promise<Result<C>> | Result<C>,
    options?: { findToken?: FindToken },
  ): void;
  /** Every call served so far. */
  calls: readonly Call[];
  /** For routes that are not calls, such as pages. They too must declare `config.audience`. */
  app: FastifyInstance;
}

export function createApi(
  app: FastifyInstance,
  platform: Platform,
  { subjects, checkAnswers }: { subjects: readonly Subject[]; checkAnswers: boolean },
): Api {
  const calls: Call[] = [];

  async function checkBody(call: Call, request: FastifyRequest, sent: unknown): Promise<unknown> {
    try {
      return check(call.body, sent);
    } catch (refusal) {
      await refuseUnknownSubjects(platform.db, subjects, request, sent);
      throw refusal;
    }
  }

  const handle: Api['handle'] = (call, handler, options) => {
    calls.push(call);
    app.route({
      method: call.method,
      url: call.path,
      config: { audience: call.audience, ...options },
      async handler(request, reply) {
        const form = emptyForm();
        try {
          if (request.isMultipart()) await readForm(request, call, form, platform);
          const sent = request.isMultipart() ? Object.fromEntries(form.fields) : request.body;
          const context = {
            caller: request.caller,
            params: check(call.params, { ...(request.params as object) }),
            query: check(call.query, { ...(request.query as object) }),
            body: await checkBody(call, request, sent),
            files: form.files,
            attachments: form.attachments,
            request,
            reply: reply.code(call.status ?? 200).header('cache-control', 'no-store'),
          };
          const answer = await handler(context as unknown as CallContext<typeof call>);
          // Only now, so that a refused call can be made again without sending its files again.
          await platform.uploads.end(form.uploadIds);
          if (checkAnswers) holdToContract(call, answer);
          if (call.download) reply.type(call.download);
          return call.status === 204 ? null : answer;
        } finally {
          await platform.files.discard([...form.files.values()].map((file) => file.key));
        }
      },
    });
  };

  return { handle, calls, app };
}

/** Fails on a missing or mistyped field, and on one that the contract does not mention. */
function holdToContract(call: Call, answer: unknown): void {
  if (!call.answer) return;
  const sent = JSON.parse(JSON.stringify(answer)) as unknown;
  call.answer.validateSync(sent, { strict: true });
  const promised: unknown = call.answer.cast(sent, { stripUnknown: true });
  if (JSON.stringify(promised).length < JSON.stringify(sent).length) {
    throw new Error(`${operationOf(call)} answered with fields that its contract lacks.`);
  }
}
