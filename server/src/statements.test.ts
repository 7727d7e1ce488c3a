import { expect, jest, test } from '@jest/globals';
import { operationOf } from '@vetportal/contract/call';
import { NoopLogger } from 'drizzle-orm';
import { adminToken, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { replaceWithCrowd } from '@vetportal/test-support/seeds/seed-database';
import { exportUses, listUses } from '@vetportal/test-support/api/list-calls';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
const uses = [...listUses, ...exportUses];

async function statementsAndBytes(size) {
  await replaceWithCrowd(portal.platform.db, size);
  // Drizzle logs every statement, including prepared ones and those in transactions.
  const logged = jest.spyOn(NoopLogger.prototype, 'logQuery');
  const statements = {};
  let bytes = 0;
  for (const { name, call, input } of uses) {
    const caller = portal.withToken(call.audience === 'admin' ? adminToken : vetToken(1));
    const { body, params } = input(0);
    // Replaces the usual search term with one that matches most rows.
    const search = body && /search/.test(name) && { search: ['a'], search_value: ['a'] };
    logged.mockClear();
    const answer = await caller.call(call, { params, body: body && { ...body, ...search } });
    statements[name] = logged.mock.calls.length;
    bytes += JSON.stringify(answer).length;
  }
  logged.mockRestore();
  return { statements, bytes };
}

test('a call runs as many statements for a row or two as for a full page', async () => {
  const few = await statementsAndBytes({
    vets: 2,
    courses: 2,
    articles: 1,
    queries: 2,
    webinars: 2,
  });
  const many = await statementsAndBytes({
    vets: 99,
    courses: 30,
    articles: 30,
    queries: 99,
    webinars: 20,
  });
  expect(many.bytes).toBeGreaterThan(3 * few.bytes);
  expect(Math.min(...Object.values(few.statements))).toBeGreaterThan(0);
  expect(many.statements).toEqual(few.statements);
});

test('the statement count and the benchmark cover every paged call', () => {
  const paged = portal.calls.filter((call) => call.query?.fields.page);
  const leftOut = paged.filter((call) => !uses.some((use) => use.call === call));
  expect(paged.length).toBeGreaterThan(10);
  expect(leftOut.map(operationOf)).toEqual([]);
});
