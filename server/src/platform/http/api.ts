import type { Readable } from 'node:stream';
import {
  getOperationName,
  type ResponseOf,
  type Call,
  type Validated,
} from '@vetportal/contract/call';
import type { Paged } from '@vetportal/contract/lists';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../db/database';
import { inTransaction } from '../db/transactions';
import type { StoredFile } from '../files/files';
import { runMutation } from '../idempotency/idempotency';
import { readKeyedRequest } from '../idempotency/keyed-request';
import { LongList, streamLongList, UnpagedList } from '../long-list';
import type { Platform } from '../platform';
import type { Caller, FindToken } from './access';
import { createCallLimiter, handlesFiles } from './call-limiter';
import {
  claimUploads,
  createEmptyForm,
  identifyFiles,
  getMaxFileBytes,
  readForm,
  type Attachment,
  type Form,
} from './multipart';
import { assertResourcesExist, type ResourceLookup } from './resource-lookup';
import { assertInScope, isAdminCall, type Scope } from './scope';
import { validate } from './validation';

export interface CallContext<C extends Call> {
  /** A call that accepts a release token reads `request.caller` and `request.team` instead. */
  caller: C['audience'] extends 'public' | 'admin-or-team' ? unknown : Caller;
  params: Validated<C, 'params'>;
  query: Validated<C, 'query'>;
  body: Validated<C, 'body'>;
  /** Validated and stored, by part name. Any that the handler leaves unreferenced are deleted. */
  files: ReadonlyMap<string, StoredFile>;
  attachments: ReadonlyMap<string, Attachment>;
  /** For cookies, headers and redirects. */
  request: FastifyRequest;
  reply: FastifyReply;
}

/** Not for a mutation, whose response is stored for a retry. */
type LongListResult<C extends Call> = C['kind'] extends 'query'
  ? ResponseOf<C> extends (infer Row)[]
    ? LongList<Row>
    : ResponseOf<C> extends Paged<infer Row>
      ? UnpagedList<Row, Omit<ResponseOf<C>, keyof Paged<Row>>>
      : never
  : never;

type Result<C extends Call> = C extends { download: string }
  ? Buffer | Readable | string
  : C extends { response: object }
    ? ResponseOf<C> | LongListResult<C>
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
  /**
   * Serves a call of the contract. The handler runs only for an allowed caller and valid input. An
   * admins' call needs a `scope`.
   */
  handle<C extends Call, Prepared = undefined>(
    call: C,
    handler: Handler<C> | Steps<C, Prepared>,
    options?: { scope?: Scope<CallContext<C>>; findToken?: FindToken },
  ): void;
  /** Every call registered so far. */
  calls: readonly Call[];
  /** For routes that are not calls, such as pages. They too must declare `config.audience`. */
  app: FastifyInstance;
}

export function createApi(
  app: FastifyInstance,
  platform: Platform,
  {
    resources,
    validateResponses,
  }: { resources: readonly ResourceLookup[]; validateResponses: boolean },
): Api {
  const calls: Call[] = [];
  const limitCall = createCallLimiter(platform.clock);

  async function validateBody(
    call: Call,
    request: FastifyRequest,
    rawBody: unknown,
  ): Promise<unknown> {
    try {
      return validate(call.body, rawBody);
    } catch (error) {
      await assertResourcesExist(platform.db, resources, request, rawBody);
      throw error;
    }
  }

  async function readContext(
    call: Call,
    form: Form,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<CallContext<Call>> {
    if (request.isMultipart()) await readForm(request, call, form, platform);
    const rawBody = request.isMultipart() ? Object.fromEntries(form.fields) : request.body;
    return {
      caller: request.caller,
      params: validate(call.params, { ...(request.params as object) }),
      query: validate(call.query, { ...(request.query as object) }),
      body: await validateBody(call, request, rawBody),
      files: form.files,
      attachments: form.attachments,
      request,
      reply: reply.code(call.status ?? 200).header('cache-control', 'no-store'),
    } as CallContext<Call>;
  }

  async function execute(
    call: Call,
    steps: Steps<Call, unknown>,
    scope: Scope<CallContext<Call>> | undefined,
    context: CallContext<Call>,
    form: Form,
  ): Promise<unknown> {
    const { request, params, query, body } = context;
    const { caller } = request;
    async function checkScope(db: Db) {
      if (caller?.audience !== 'admin' || typeof scope !== 'function') return;
      const things = await scope(context, db);
      assertInScope(caller, call, things);
      caller.affectedCountries = [...new Set(things.flatMap((thing) => thing.countries))];
    }
    // Also before a replay, whose stored response the caller may have lost the right to see.
    if (caller?.role && caller.role !== 'master' && typeof scope === 'function') {
      // A mutation's scope locks rows, so it must be run again after a deadlock.
      await (call.kind === 'query'
        ? checkScope(platform.db)
        : inTransaction(platform.db, checkScope));
    }

    async function prepare() {
      if (request.caller) await claimUploads(form, call, request.caller.id, platform);
      const prepared = await steps.prepare(context);
      return async (tx?: Db) => {
        const run = async () => {
          // Again, because the thing may have been published or moved since.
          if (tx) await checkScope(tx);
          return steps.run(Object.assign(context, { tx }), prepared);
        };
        // Inside the transaction, so that a request that has timed out is rolled back.
        const response = await request.deadline.race(run);
        return call.status === 204 ? undefined : response;
      };
    }
    if (call.kind === 'query') return (await prepare())();

    const keyed = readKeyedRequest(request, () => ({
      operation: getOperationName(call),
      params,
      query,
      body,
      files: identifyFiles(form),
    }));
    return runMutation(platform, keyed, prepare);
  }

  const handle: Api['handle'] = (call, handler, { scope, findToken } = {}) => {
    if (isAdminCall(call) && !(call.permission && scope)) {
      throw new Error(`${getOperationName(call)} must declare its permission and its scope.`);
    }
    const steps =
      typeof handler === 'function' ? { prepare: () => undefined, run: handler } : handler;
    calls.push(call);
    app.route({
      method: call.method,
      url: call.path,
      config: {
        audience: call.audience,
        permission: call.permission,
        handlesFiles: handlesFiles(call),
        maxFileBytes: getMaxFileBytes(call, platform.settings.fileSizeLimits),
        isDownload: Boolean(call.download),
        findToken,
      },
      async handler(request, reply) {
        const form = createEmptyForm();
        async function readAndExecute() {
          const context = await readContext(call, form, request, reply);
          return execute(call, steps as unknown as Steps<Call, unknown>, scope, context, form);
        }
        try {
          const response = await limitCall(call, request, () =>
            request.deadline.race(readAndExecute),
          );
          // Only after success, so that a rejected call can be retried without uploading again.
          const claimed = [...form.uploads].filter(([name]) => form.files.has(name));
          await platform.uploads.remove(claimed.map(([, id]) => id));
          if (response instanceof UnpagedList) return streamLongList(reply, response);
          if (validateResponses) assertResponseSchema(call, response);
          if (response instanceof LongList) return streamLongList(reply, response);
          if (call.download) reply.type(call.download);
          return call.status === 204 ? null : response;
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
function assertResponseSchema(call: Call, response: unknown): void {
  if (!call.response) return;
  const serialised = JSON.parse(JSON.stringify(response)) as unknown;
  call.response.validateSync(serialised, { strict: true });
  const stripped: unknown = call.response.cast(serialised, { stripUnknown: true });
  if (JSON.stringify(stripped).length < JSON.stringify(serialised).length) {
    throw new Error(`${getOperationName(call)} answered with fields that its contract lacks.`);
  }
}
