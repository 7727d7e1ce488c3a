import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { number, object, string } from 'yup';
import { describeApi } from './platform/http/openapi';
import { installPath } from './platform/install-folder';
import { findBreakingChanges } from '@vetportal/test-support/api/breaking-changes';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();

test('the API breaks nothing in server/openapi.json, which "npm run record" keeps up to date', async () => {
  const path = installPath('server', 'openapi.json');
  const readCommitted = () =>
    existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { paths: {} };
  const current = (await portal.app.inject('/api/openapi.json')).json();

  expect(findBreakingChanges(readCommitted(), current)).toEqual([]);
  if (process.env.RECORD_API) writeFileSync(path, `${JSON.stringify(current, null, 1)}\n`);
  expect(current).toEqual(readCommitted());
});

describe('a change to a call', () => {
  const name = string().max(10).required();
  const call = {
    method: 'POST',
    path: '/api/x/',
    audience: 'vet-or-admin',
    body: object({ name }),
    response: object({ id: number().defined() }),
  };
  const findBreaks = (change) =>
    findBreakingChanges(describeApi([call]), describeApi([{ ...call, ...change }]));

  test.each([
    ['is gone', { path: '/api/y/' }],
    ['no longer allows vet', { audience: 'admin' }],
    ['no longer returns 200', { status: 201 }],
    ['body is no longer application/json', { multipart: true }],
    ['body.city is now required', { body: object({ name, city: name }) }],
    ['body.name has a tighter maxLength', { body: object({ name: name.max(5) }) }],
    ['body.name accepts fewer values', { body: object({ name: name.oneOf(['a']) }) }],
    ['parameters.q is now required', { query: object({ q: name }) }],
    ['response.id is gone', { response: object({ key: number().defined() }) }],
    ['response.id may now be missing', { response: object({ id: number() }) }],
    [
      'response.id may have new kinds of value',
      { response: object({ id: number().defined().nullable() }) },
    ],
  ])('is breaking when: %s', (reason, change) => {
    expect(findBreaks(change)).toEqual([`POST /api/x/: ${reason}`]);
  });

  test('breaks nothing if it only adds and loosens', () => {
    const body = object({ name: name.max(20), city: string().default('') });
    expect(
      findBreaks({
        audience: 'signed-in',
        body,
        response: call.response.shape({ more: string() }),
      }),
    ).toEqual([]);
  });
});
