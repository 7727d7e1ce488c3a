import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { createLog, getQuietLevel } from './log';
import { readSettings } from './settings';

const token = 'a-token-for-the-scraper';
const logged = [];
const portal = setUpPortal({
  environment: () => ({ METRICS_TOKEN: token }),
  log: createLog('info', { write: (line) => logged.push(JSON.parse(line)) }),
});
const scrape = (bearer) =>
  portal.app.inject({ url: '/metrics', headers: bearer && { authorization: `Bearer ${bearer}` } });

test('metrics count requests by route, unsent mail and due jobs', async () => {
  const { db, mail } = portal.platform;
  await mail.queue(db, { to: 'vet@example.org', subject: 'Hello', paragraphs: [] });
  await portal.app.inject({ method: 'DELETE', url: '/api/category/delete_category/31337/' });

  const { body, headers } = await scrape(token);
  expect(headers['content-type']).toContain('text/plain; version=0.0.4');
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'vetportal_http_request_duration_seconds_count{method="DELETE",route="/api/category/delete_category/:id/",status="401"} 1',
      'vetportal_database_up 1',
      'vetportal_unsent_mail{state="waiting"} 1',
      'vetportal_unsent_mail{state="failed"} 0',
      'vetportal_jobs_due{queue="send-mail"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
});

test('only the metrics token gives access', async () => {
  for (const bearer of [undefined, 'wrong', (await portal.admin()).token]) {
    expect((await scrape(bearer)).statusCode).toBe(401);
  }
});

test('a token that is easy to guess is rejected at start', () => {
  expect(() => readSettings({ METRICS_TOKEN: 'secret' })).toThrow('METRICS_TOKEN must be');
});

test("a response's x-request-id identifies its lines in the log", async () => {
  const { headers } = await portal.app.inject('/api/no-such-call/?secret=1');
  const lines = logged.filter(({ reqId }) => reqId === headers['x-request-id']);
  expect(lines).toMatchObject([
    { req: { path: '/api/no-such-call/' } },
    { res: { statusCode: 404 } },
  ]);
});

test('without a token there are no metrics', async () => {
  delete portal.platform.settings.metricsToken;
  await portal.restart();
  expect((await scrape(token)).statusCode).toBe(404);
});

test('a route that is called often logs only warnings, and less if LOG_LEVEL says so', () => {
  const levels = ['debug', 'info', 'warn', 'error', 'silent'].map((level) => createLog(level));
  expect(levels.map(getQuietLevel)).toEqual(['warn', 'warn', 'warn', 'error', 'silent']);
});
