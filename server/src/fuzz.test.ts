import { inspect } from 'node:util';
import { getOperationName } from '@vetportal/contract/call';
import { uploadsPath } from '@vetportal/contract/uploads';
import fc from 'fast-check';
import { createLog } from './platform/log';
import { generateValidInputs } from '@vetportal/test-support/fuzz/valid-inputs';
import {
  fuzzRequest,
  fuzzedText,
  listInputValues,
} from '@vetportal/test-support/fuzz/fuzz-request';
import { encodeRequest } from '@vetportal/test-support/fuzz/encode-request';
import { createPortalFixture } from '@vetportal/test-support/fuzz/portal-fixture';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

// For a longer search: FUZZ_ROUNDS=10 FUZZ_SEED=2 npm run test:jest -- fuzz
const rounds = Number(process.env.FUZZ_ROUNDS ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 1);
const timeout = rounds * 300_000;

let lastError;
const portal = setUpPortal({
  log: createLog('error', { write: (line) => (lastError = JSON.parse(line).msg) }),
});

let portalFixture;
/** The first failure of each kind, by call and cause. */
let failures = {};
/** The valid inputs of each call, starting with one that succeeds. */
const inputsByCall = new Map();
/** The calls for which no input succeeds. */
const rejectedCalls = [];

beforeAll(async () => {
  portalFixture = await createPortalFixture(portal);
  for (const call of portal.calls) {
    const inputs = generateValidInputs(call, portalFixture);
    const accepted = await findAcceptedInput(call, inputs);
    inputsByCall.set(call, accepted ? [accepted, ...inputs] : inputs);
    if (!accepted) rejectedCalls.push(getOperationName(call));
  }
});
beforeEach(() => portalFixture.restore());
afterEach(() => {
  failures = {};
});

async function send(call, { mutations, ...request }) {
  const token = portalFixture.getToken(call);
  const headers = { ...request.headers, ...(token && { authorization: `Bearer ${token}` }) };
  lastError = 'nothing logged';
  const { statusCode } = await portal.app.inject({ ...request, headers });
  if (statusCode >= 500) {
    failures[`${getOperationName(call)}: ${lastError}`] ??= inspect(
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
  if (token && statusCode === 401) await portalFixture.restore();
  return statusCode;
}

function sample(arbitrary, numRuns, ...salt) {
  const saltedSeed = [...salt.join()].reduce(
    (sum, character) => (sum * 31 + character.charCodeAt(0)) | 0,
    seed,
  );
  return fc.sample(arbitrary, { numRuns, seed: saltedSeed, unbiased: true });
}

async function findAcceptedInput(call, inputs) {
  for (const input of inputs) {
    if ((await send(call, encodeRequest(call, input))) >= 400) continue;
    if (call.method !== 'GET') await portalFixture.restore();
    return input;
  }
}

test('valid inputs reach every handler, and nine calls in ten succeed', () => {
  for (const [call, [input]] of inputsByCall) {
    // A new field with a special format needs an example in portal-fixture.js.
    for (const section of ['params', 'query', 'body']) call[section]?.validateSync(input[section]);
  }
  // The rest need a one-time code, a link or a signature.
  expect(rejectedCalls.length < portal.calls.length / 10 ? [] : rejectedCalls).toEqual([]);
  expect(failures).toEqual({});
});

test(
  'no fuzzed call gets a 5xx',
  async () => {
    for (let round = 0; round < rounds; round++) {
      for (const [call, inputs] of inputsByCall) {
        const input = inputs[round % 2 === 0 ? 0 : (round >> 1) % inputs.length];
        const count = 1 + Math.min(listInputValues(call, input).length, 5);
        let changed = false;
        for (const request of sample(fuzzRequest(call, input), count, call.path, round)) {
          const status = await send(call, request);
          changed ||= status < 300 && call.method !== 'GET';
        }
        if (changed) await portalFixture.restore();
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
      ...[...inputsByCall].map(([call, [input]]) =>
        fc.tuple(
          fc.constant(call),
          fc.oneof(fuzzRequest(call, input), fc.constant(encodeRequest(call, input))),
        ),
      ),
    );
    for (let round = 0; round < rounds; round++) {
      for (const [call, request] of sample(anyCall, 100, round)) await send(call, request);
      await portalFixture.restore();
    }
    expect(failures).toEqual({});
  },
  timeout,
);

test(
  'no upload, file or page request gets a 5xx for a fuzzed URL or headers',
  async () => {
    const toBase64 = (text) => Buffer.from(text).toString('base64');
    const urlEncodedText = fuzzedText.map((text) =>
      Buffer.from(text).toString('hex').replace(/../g, '%$&'),
    );
    const count = fc.constantFrom('0', '1', '4', '-1', '1.5', '1e3', '9'.repeat(30), 'a', '');
    const creationHeaders = {
      'tus-resumable': '1.0.0',
      'upload-length': '4',
      'upload-metadata': `kind ${toBase64('image')}`,
    };
    const fuzzedHeaders = fc.record(
      {
        'upload-length': count,
        'upload-offset': count,
        'upload-defer-length': count,
        'upload-concat': fc.constant('partial'),
        'upload-metadata': fuzzedText.map(
          (text) => `${creationHeaders['upload-metadata']},filename ${toBase64(text)}`,
        ),
        range: count.map((first) => `bytes=${first}-`),
        cookie: urlEncodedText.map(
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

    const authorization = `Bearer ${portalFixture.getToken({ audience: 'admin' })}`;
    for (const [method, path] of routes) {
      const created = await portal.app.inject({
        method: 'POST',
        url: uploadsPath,
        headers: { ...creationHeaders, authorization },
      });
      const ids = fc.oneof(urlEncodedText, fc.constant(created.headers.location.split('/').at(-1)));
      const patchHeaders = method === 'PATCH' && {
        'content-type': 'application/offset+octet-stream',
        'upload-offset': '0',
      };
      for (const [id, extraHeaders] of sample(
        fc.tuple(ids, fuzzedHeaders),
        10 * rounds,
        method,
        path,
      )) {
        const headers = {
          ...(method === 'POST' ? creationHeaders : { 'tus-resumable': '1.0.0' }),
          ...patchHeaders,
          ...extraHeaders,
        };
        const request = {
          method,
          url: path.replace(':id', id),
          headers,
          payload: patchHeaders ? 'ab' : undefined,
        };
        await send({ method, path, audience: 'admin' }, request);
      }
    }
    expect(failures).toEqual({});
  },
  timeout,
);
