import { defineCall } from '@vetportal/contract/call';
import { messageResponse, id, requiredText } from '@vetportal/contract/fields';
import { sql } from 'drizzle-orm';
import Fastify from 'fastify';
import { object } from 'yup';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { createLog } from '../log';
import { guardRoutes } from './access';
import { createApi } from './api';

const greet = defineCall({
  method: 'POST',
  path: '/api/test/greet/',
  kind: 'query',
  audience: 'vet',
  summary: 'Greet',
  body: object({ name: requiredText('Name', 10), visit_id: id() }),
  response: messageResponse,
});
const crash = defineCall({ ...greet, path: '/api/test/crash/', audience: 'public' });
const leak = defineCall({ ...crash, path: '/api/test/leak/' });

const logged = [];
const portal = setUpPortal({
  log: createLog('info', { write: (line) => logged.push(line) }),
  extraFeatures: [
    {
      start(api, { db }) {
        api.handle(greet, ({ body }) => ({ message: `Hello ${body.name}` }));
        api.handle(crash, ({ body }) => db.execute(sql`select ${body.name} from nowhere`));
        api.handle(leak, () => ({ message: 'Hello', passwordHash: 'x' }));
      },
    },
  ],
});

const body = { name: 'Asha', visit_id: 1 };
let vet;
beforeAll(async () => {
  vet = await portal.vet();
});
const post = (payload, headers = {}, url = greet.path) =>
  portal.app.inject({
    method: 'POST',
    url,
    payload,
    headers: {
      authorization: `Bearer ${vet.token}`,
      'content-type': 'application/json',
      ...headers,
    },
  });

describe('audiences', () => {
  test('a route that declares none fails at start', () => {
    const app = Fastify();
    guardRoutes(app, {});
    expect(() => app.get('/open', () => 'anyone')).toThrow('GET /open declares no audience.');
  });

  test("an admins' call that lacks its permission or its scope fails at start", () => {
    const api = createApi(Fastify(), portal.platform, { resources: [] });
    const call = { ...greet, audience: 'admin', permission: 'vets.manage' };
    const handle = (changes, options) => () =>
      api.handle({ ...call, ...changes }, () => ({}), options);
    const message = 'POST /api/test/greet/ must declare its permission and its scope.';

    expect(handle({})).toThrow(message);
    expect(handle({ permission: undefined }, { scope: 'portal' })).toThrow(message);
    expect(handle({}, { scope: 'portal' })).not.toThrow();
  });

  test('the audience is checked before the body', async () => {
    const fetchStatus = async (client) => (await client.send(greet, { body: {} })).statusCode;
    expect(await fetchStatus(portal.visitor)).toBe(401);
    expect(await fetchStatus(portal.withToken('made-up'))).toBe(401);
    expect(await fetchStatus(await portal.vet({ status: 'pending' }))).toBe(403);
    expect(await fetchStatus(await portal.admin())).toBe(403);
    expect(await fetchStatus(vet)).toBe(400);
  });
});

test('a call is served with or without its trailing slash', async () => {
  for (const url of ['/api/test/greet/', '/api/test/greet']) {
    expect((await post(body, {}, url)).json()).toEqual({ message: 'Hello Asha' });
  }
});

describe('every error response has one shape', () => {
  test('with a message for each invalid field', async () => {
    expect((await post({ name: ' ', visit_id: 'seven' })).json()).toEqual({
      message: 'Name is required',
      code: 'invalid_input',
      fields: { name: 'Name is required', visit_id: 'visit_id must be a number' },
    });
  });

  test.each([
    ['broken JSON', '{"name":', {}, 400],
    ['a list for a body', '[]', {}, 400],
    ['an object for text', { ...body, name: { a: 1 } }, {}, 400],
    ['a NUL', { ...body, name: 'a\0b' }, {}, 400],
    ['half a surrogate pair', '{"name":"\\ud83d","visit_id":1}', {}, 400],
    ['an id that no column can store', { ...body, visit_id: 2 ** 31 }, {}, 400],
    ['deep nesting', `{"name":${'['.repeat(5000)}${']'.repeat(5000)}}`, {}, 400],
    [
      'a cut-off form',
      '--x\r\nContent-Disposition: form-data; name="name"\r\n\r\nAs',
      { 'content-type': 'multipart/form-data; boundary=x' },
      400,
    ],
    ['too many bytes', { ...body, name: 'a'.repeat(3_000_000) }, {}, 413],
    ['XML', '<name/>', { 'content-type': 'application/xml' }, 415],
  ])('for %s', async (_, payload, headers, status) => {
    const response = await post(payload, headers);
    expect(response.statusCode).toBe(status);
    expect(response.json().message).toEqual(expect.stringMatching(/\w/));
    expect(Object.keys(response.json()).filter((key) => key !== 'fields')).toEqual([
      'message',
      'code',
    ]);
  });

  test.each([
    ['GET', '/api/nothing/', 404],
    ['POST', '/nothing', 404],
    ['GET', '/files/%E0%A4', 400],
  ])('for %s %s', async (method, url, status) => {
    const response = await portal.app.inject({ method, url });
    expect([response.statusCode, Object.keys(response.json())]).toEqual([
      status,
      ['message', 'code'],
    ]);
  });
});

test('the log names a request and its failure, but no token, query, body or SQL parameter', async () => {
  logged.length = 0;
  const response = await post({ ...body, name: 'hunter2' }, {}, `${crash.path}?signature=s3cret`);

  expect(response.statusCode).toBe(500);
  expect(response.body).not.toContain('nowhere');
  const log = logged.join('');
  expect(log).toContain('"path":"/api/test/crash/"');
  expect(log).toContain('relation \\"nowhere\\" does not exist');
  for (const secret of [vet.token, 'hunter2', 's3cret']) expect(log).not.toContain(secret);
});

test('in tests, a response with a field that its schema lacks is an error', async () => {
  expect((await portal.visitor.send(leak, { body })).statusCode).toBe(500);
});

test('the Content-Security-Policy allows no inline script, no eval and no host but the storage', async () => {
  const { statusCode, headers } = await portal.app.inject('/healthz');
  expect(statusCode).toBe(200);
  const directives = headers['content-security-policy'].split(';');
  expect(directives).toEqual(expect.arrayContaining(["default-src 'self'", "script-src 'self'"]));
  const hosts = new Set(directives.join(' ').match(/https?:\S*|\*|eval/g));
  hosts.delete(portal.platform.storage.direct?.origin);
  expect([...hosts]).toEqual([]);
});

test('the OpenAPI document describes every call from its schemas', async () => {
  const { paths } = (await portal.app.inject('/api/openapi.json')).json();
  const uploadCalls = 4;
  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(portal.calls.length + uploadCalls);
  expect(paths[greet.path].post).toMatchObject({
    'x-audience': 'vet',
    security: [{ token: [] }],
    requestBody: {
      content: {
        'application/json': { schema: { properties: { name: { type: 'string', maxLength: 10 } } } },
      },
    },
    responses: {
      200: {
        content: {
          'application/json': { schema: { properties: { message: { type: 'string' } } } },
        },
      },
    },
  });
  expect(paths['/api/category/delete_category/{id}/'].delete.parameters).toMatchObject([
    { name: 'id', in: 'path', required: true },
    { name: 'revision', in: 'query', required: false },
    { name: 'Idempotency-Key', in: 'header', required: false },
  ]);
});
