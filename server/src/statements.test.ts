import { expect, jest, test } from '@jest/globals';
import { getOperationName } from '@vetportal/contract/call';
import { NoopLogger } from 'drizzle-orm';
import { adminToken, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { seedDatabase } from '@vetportal/test-support/seeds/seed-database';
import { exportScenarios, listScenarios } from '@vetportal/test-support/api/list-scenarios';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
const scenarios = [...listScenarios, ...exportScenarios];

async function measureCalls(size) {
  await seedDatabase(portal.platform.db, size);
  // Drizzle logs every statement, including prepared ones and those in transactions.
  const logQuerySpy = jest.spyOn(NoopLogger.prototype, 'logQuery');
  const statements = {};
  let bytes = 0;
  for (const { name, call, input } of scenarios) {
    const caller = portal.withToken(call.audience.startsWith('admin') ? adminToken : vetToken(1));
    const { body, params, query } = input(0);
    // Replaces the usual search term with one that matches most rows.
    const search = body && /search/.test(name) && { search: ['a'], search_value: ['a'] };
    logQuerySpy.mockClear();
    const response = await caller.call(call, {
      params,
      query: query?.q ? { q: 'a' } : query,
      body: body && { ...body, ...search },
    });
    statements[name] = logQuerySpy.mock.calls.length;
    bytes += JSON.stringify(response).length;
  }
  logQuerySpy.mockRestore();
  return { statements, bytes };
}

test('a call runs as many statements for a row or two as for a full page', async () => {
  const few = await measureCalls({
    vets: 2,
    courses: 2,
    articles: 1,
    queries: 2,
    webinars: 2,
  });
  const many = await measureCalls({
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
  const uncovered = paged.filter((call) => !scenarios.some((scenario) => scenario.call === call));
  expect(paged.length).toBeGreaterThan(10);
  expect(uncovered.map(getOperationName)).toEqual([]);
});
