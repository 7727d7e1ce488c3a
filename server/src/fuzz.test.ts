import { inspect } from 'node:util';
import { operationOf } from '@vetportal/contract/call';
import { uploadsPath } from '@vetportal/contract/uploads';
import fc from 'fast-check';
import { createLog } from './platform/log';
import { draftsOf } from '@vetportal/test-support/fuzz/drafts';
import { illFormed, oddText, placesOf } from '@vetportal/test-support/fuzz/mutations';
import { requestOf } from '@vetportal/test-support/fuzz/wire';
import { createWorld } from '@vetportal/test-support/fuzz/world';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

// For a longer search: FUZZ_ROUNDS=10 FUZZ_SEED=2 npm run test:jest -- fuzz
const rounds = Number(process.env.FUZZ_ROUNDS ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 1);
const timeout = rounds * 240_000;

let lastError;
const portal = setUpPortal({
  log: createLog('error', { write: (line) => (lastError = JSON.parse(line).msg) }),
});

let world;
/** The first failure of each kind, by call and cause. */
let failures = {};
/** The valid inputs of each call, starting with one that succeeds. */
const starts = new Map();
/** The calls for which no input succeeds. */
const refused = [];

beforeAll(async () => {
  world = await createWorld(portal);
  for (const call of portal.calls) {
    const drafts = draftsOf(call, world);
    const accepted = await firstAccepted(call, drafts);
    starts.set(call, accepted ? [accepted, ...drafts] : drafts);
    if (!accepted) refused.push(operationOf(call));
  }
});
beforeEach(() => world.restore());
afterEach(() => {
  failures = {};
});

async function send(call, { mutations, ...request }) {
  const token = world.getToken(call);
  const headers = { ...request.headers, ...(token && { authorization: `Bearer ${token}` }) };
  lastError = 'nothing logged';
  const { statusCode } = await portal.app.inject({ ...request, headers });
  if (statusCode >= 500) {
    failures[`${operationOf(call)}: ${lastError}`] ??= inspect(
      mutations ?? { ...request, payload: request.payload?.toString() },
      {
        depth: 5,
        maxArrayLength: 3,
        maxStringLength: mutations ? 60 : 2000,
        breakLength: Infinity,
      },
    );
  }
  // The call ended its own login, which the next call needs.
  if (token && statusCode === 401) await world.restore();
  return statusCode;
}

function sample(arbitrary, numRuns, ...salt) {
  const mixed = [...salt.join()].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0,
    seed,
  );
  return fc.sample(arbitrary, { numRuns, seed: mixed, unbiased: true });
}

async function firstAccepted(call, drafts) {
  for (const draft of drafts) {
    if ((await send(call, requestOf(call, draft))) >= 400) continue;
    if (call.method !== 'GET') await world.restore();
    return draft;
  }
}

test('valid inputs reach every handler, and nine calls in ten succeed', () => {
  for (const [call, [draft]] of starts) {
    // A new field with a special format needs an example in portal-fixture.js.
    for (const section of ['params', 'query', 'body']) call[section]?.validateSync(draft[section]);
  }
  // The rest need a one-time code, a link or a signature.
  expect(refused.length < portal.calls.length / 10 ? [] : refused).toEqual([]);
  expect(failures).toEqual({});
});

test(
  'no fuzzed call gets a 5xx',
  async () => {
    for (let round = 0; round < rounds; round++) {
      for (const [call, drafts] of starts) {
        const draft = drafts[round % 2 === 0 ? 0 : (round >> 1) % drafts.length];
        const count = 1 + Math.min(placesOf(call, draft).length, 5);
        let changed = false;
        for (const request of sample(illFormed(call, draft), count, call.path, round)) {
          const status = await send(call, request);
          changed ||= status < 300 && call.method !== 'GET';
        }
        if (changed) await world.restore();
      }
    }
    expect(failures).toEqual({});
  },
  timeout,
);

test(
  'no fuzzed call gets a 5xx on data that earlier ones have stored',
  async () => {
    const anyCall = fc.oneof(
      ...[...starts].map(([call, [draft]]) =>
        fc.tuple(
          fc.constant(call),
          fc.oneof(illFormed(call, draft), fc.constant(requestOf(call, draft))),
        ),
      ),
    );
    for (let round = 0; round < rounds; round++) {
      for (const [call, request] of sample(anyCall, 100, round)) await send(call, request);
      await world.restore();
    }
    expect(failures).toEqual({});
  },
  timeout,
);

test(
  'no upload, file or page request gets a 5xx for a fuzzed URL or headers',
  async () => {
    const inBase64 = (text) => Buffer.from(text).toString('base64');
    const inAddress = oddText.map((text) =>
      Buffer.from(text).toString('hex').replace(/../g, '%$&'),
    );
    const count = fc.constantFrom('0', '1', '4', '-1', '1.5', '1e3', '9'.repeat(30), 'a', '');
    const begin = {
      'tus-resumable': '1.0.0',
      'upload-length': '4',
      'upload-metadata': `kind ${inBase64('image')}`,
    };
    const oddHeaders = fc.record(
      {
        'upload-length': count,
        'upload-offset': count,
        'upload-defer-length': count,
        'upload-concat': fc.constant('partial'),
        'upload-metadata': oddText.map(
          (text) => `${begin['upload-metadata']},filename ${inBase64(text)}`,
        ),
        range: count.map((first) => `bytes=${first}-`),
        cookie: inAddress.map(
          (text) => `vp_try=${text}@${text}; vp_hint=${text}; vp_ticket=${text}`,
        ),
      },
      { requiredKeys: [] },
    );
    const routes = [
      ['POST', uploadsPath],
      ...['HEAD', 'PATCH', 'DELETE'].map((method) => [method, `${uploadsPath}/:id`]),
      ...['/files/:id', '/assets/notes/:id', '/assets/:id/a.js', '/api/releases/registry/'].map(
        (path) => ['GET', path],
      ),
    ];

    const authorization = `Bearer ${world.getToken({ audience: 'admin' })}`;
    for (const [method, path] of routes) {
      const begun = await portal.app.inject({
        method: 'POST',
        url: uploadsPath,
        headers: { ...begin, authorization },
      });
      const ids = fc.oneof(inAddress, fc.constant(begun.headers.location.split('/').at(-1)));
      const piece = method === 'PATCH' && {
        'content-type': 'application/offset+octet-stream',
        'upload-offset': '0',
      };
      for (const [id, odd] of sample(fc.tuple(ids, oddHeaders), 10 * rounds, method, path)) {
        const headers = {
          ...(method === 'POST' ? begin : { 'tus-resumable': '1.0.0' }),
          ...piece,
          ...odd,
        };
        const request = {
          method,
          url: path.replace(':id', id),
          headers,
          payload: piece ? 'ab' : undefined,
        };
        await send({ method, path, audience: 'admin' }, request);
      }
    }
    expect(failures).toEqual({});
  },
  timeout,
);
