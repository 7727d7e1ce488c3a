import type { Readable } from 'node:stream';
import { operationOf, type Answer, type Call, type Checked } from '@vetportal/contract/call';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../db/database';
import type { StoredFile } from '../files/files';
import { runMutation } from '../idempotency/idempotency';
import { readKeyedRequest } from '../idempotency/keyed-request';
import { LongList, streamLongList } from '../long-list';
import type { Platform } from '../platform';
import type { Caller, FindToken } from './access';
import { createFloodLimits, handlesFiles } from './flood-limits';
import {
  claimUploads,
  emptyForm,
  identifyFiles,
  maxFileBytesOf,
  readForm,
  type Attachment,
  type Form,
} from './multipart';
import { refuseUnknownSubjects, type Subject } from './subjects';
import { check } from './validation';

export interface CallContext<C extends Call> {
  /** A call that accepts a release token reads `request.caller` and `request.team` instead. */
  caller: C['audience'] extends 'public' | 'admin-or-team' ? unknown : Caller;
  params: Checked<C, 'params'>;
  query: Checked<C, 'query'>;
  body: Checked<C, 'body'>;
  /** Validated and stored, by part name. Any that the handler leaves unreferenced are deleted. */
  files: ReadonlyMap<string, StoredFile>;
  attachments: ReadonlyMap<string, Attachment>;
  /** For cookies, headers and redirects. */
  request: FastifyRequest;
  reply: FastifyReply;
}

/** Not for a mutation, whose response is stored for a retry. */
type LongListResult<C extends Call> = C['kind'] extends 'query'
  ? Answer<C> extends (infer Row)[]
    ? LongList<Row>
    : never
  : never;

type Result<C extends Call> = C extends { download: string }
  ? Buffer | Readable | string
  : C extends { answer: object }
    ? Answer<C> | LongListResult<C>
    : unknown;

/** A mutation does all its work in `tx`, which is run again after a deadlock. */
type HandlerContext<C extends Call> = CallContext<C> &
  (C['kind'] extends 'mutation' ? { tx: Db } : unknown);

type Handler<C extends Call, Prepared = undefined> = (
  context: HandlerContext<C>,
  prepared: Prepared,
) => Promise<Result<C>> | Result<C>;

interface Steps<C extends Call, Prepared> {
  /**
   * Runs before the transaction, for slow work, such as hashing or reading a file, and for writes
   * that a failure must not undo, such as a rate limit's count. A replayed retry skips it.
   */
  prepare: (context: CallContext<C>) => Promise<Prepared> | Prepared;
  run: Handler<C, Prepared>;
}

export interface Api {
  /** Serves a call of the contract. The handler runs only for an allowed caller and valid input. */
  handle<C extends Call, Prepared = undefined>(
    call: C,
    handler: Handler<C> | Steps<C, Prepared>,
    options?: { findToken?: FindToken },
  ): void;
  /** Every call registered so far. */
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
  const admit = createFloodLimits(platform.clock);

  async function checkBody(call: Call, request: FastifyRequest, sent: unknown): Promise<unknown> {
    try {
      return check(call.body, sent);
    } catch (refusal) {
      await refuseUnknownSubjects(platform.db, subjects, request, sent);
      throw refusal;
    }
  }

  async function readContext(
    call: Call,
    form: Form,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<CallContext<Call>> {
    if (request.isMultipart()) await readForm(request, call, form, platform);
    const sent = request.isMultipart() ? Object.fromEntries(form.fields) : request.body;
    return {
      caller: request.caller,
      params: check(call.params, { ...(request.params as object) }),
      query: check(call.query, { ...(request.query as object) }),
      body: await checkBody(call, request, sent),
      files: form.files,
      attachments: form.attachments,
      request,
      reply: reply.code(call.status ?? 200).header('cache-control', 'no-store'),
    } as CallContext<Call>;
  }

  async function execute(
    call: Call,
    steps: Steps<Call, unknown>,
    context: CallContext<Call>,
    form: Form,
  ): Promise<unknown> {
    const { request, params, query, body } = context;
    async function prepare() {
      if (request.caller) await claimUploads(form, call, request.caller.id, platform);
      const prepared = await steps.prepare(context);
      return async (tx?: Db) => {
        const run = () => steps.run(Object.assign(context, { tx }), prepared);
        // Inside the transaction, so that a request that has timed out is rolled back.
        const answer = await request.deadline.race(run);
        return call.status === 204 ? undefined : answer;
      };
    }
    if (call.kind === 'query') return (await prepare())();

    const keyed = readKeyedRequest(request, () => ({
      operation: operationOf(call),
      params,
      query,
      body,
      files: identifyFiles(form),
    }));
    return runMutation(platform, keyed, prepare);
  }

  const handle: Api['handle'] = (call, handler, options) => {
    const steps =
      typeof handler === 'function' ? { prepare: () => undefined, run: handler } : handler;
    calls.push(call);
    app.route({
      method: call.method,
      url: call.path,
      config: {
        audience: call.audience,
        handlesFiles: handlesFiles(call),
        maxFileBytes: maxFileBytesOf(call),
        ...options,
      },
      async handler(request, reply) {
        const form = emptyForm();
        async function readAndExecute() {
          const context = await readContext(call, form, request, reply);
          return execute(call, steps as unknown as Steps<Call, unknown>, context, form);
        }
        try {
          const answer = await admit(call, request, () => request.deadline.race(readAndExecute));
          // Only after success, so that a rejected call can be retried without uploading again.
          const claimed = [...form.uploads].filter(([name]) => form.files.has(name));
          await platform.uploads.end(claimed.map(([, id]) => id));
          if (checkAnswers) holdToContract(call, answer);
          if (answer instanceof LongList) return streamLongList(reply, answer);
          if (call.download) reply.type(call.download);
          return call.status === 204 ? null : answer;
        } catch (error) {
          // A request that timed out has already had its response.
          if (reply.sent) return reply;
          throw error;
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
