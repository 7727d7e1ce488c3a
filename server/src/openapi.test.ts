import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { number, object, string } from 'yup';
import { describeApi } from './platform/http/openapi';
import { installPath } from './platform/install-folder';
import { breakingChanges } from '@vetportal/test-support/api/breaking-changes';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();

test('the API breaks nothing in server/openapi.json, which "npm run record" keeps up to date', async () => {
  const path = installPath('server', 'openapi.json');
  const committed = () =>
    existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { paths: {} };
  const present = (await portal.app.inject('/api/openapi.json')).json();

  expect(breakingChanges(committed(), present)).toEqual([]);
  if (process.env.RECORD_API) writeFileSync(path, `${JSON.stringify(present, null, 1)}\n`);
  expect(present).toEqual(committed());
});

describe('a change to a call', () => {
  const name = string().max(10).required();
  const call = {
    method: 'POST',
    path: '/api/x/',
    audience: 'vet-or-admin',
    body: object({ name }),
    answer: object({ id: number().defined() }),
  };
  const changesFor = (change) =>
    breakingChanges(describeApi([call]), describeApi([{ ...call, ...change }]));

  test.each([
    ['is gone', { path: '/api/y/' }],
    ['no longer allows vet', { audience: 'admin' }],
    ['no longer answers 200', { status: 201 }],
    ['body is no longer application/json', { multipart: true }],
    ['body.city is now required', { body: object({ name, city: name }) }],
    ['body.name has a tighter maxLength', { body: object({ name: name.max(5) }) }],
    ['body.name accepts fewer values', { body: object({ name: name.oneOf(['a']) }) }],
    ['parameters.q is now required', { query: object({ q: name }) }],
    ['answer.id is gone', { answer: object({ key: number().defined() }) }],
    ['answer.id may now be missing', { answer: object({ id: number() }) }],
    [
      'answer.id may have new kinds of value',
      { answer: object({ id: number().defined().nullable() }) },
    ],
  ])('is breaking when: %s', (reason, change) => {
    expect(changesFor(change)).toEqual([`POST /api/x/: ${reason}`]);
  });

  test('breaks nothing if it only adds and loosens', () => {
    const body = object({ name: name.max(20), city: string().default('') });
    expect(
      changesFor({ audience: 'signed-in', body, answer: call.answer.shape({ more: string() }) }),
    ).toEqual([]);
  });
});
