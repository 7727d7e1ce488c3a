import { Readable } from 'node:stream';
import { jest } from '@jest/globals';
import { createTestSite } from '@vetportal/test-support/portal/sites';
import { sql } from 'drizzle-orm';
import { addAdmin } from '../features/accounts';
import { createLog } from '../platform/log';
import { openDatabase } from '../platform/platform';
import { readSettings } from '../platform/settings';
import { runAdminAdd } from './admin';
import { parseRoleOptions } from './admin-role';

test('admin add rejects a password that is easy to guess, with the reason', async () => {
  jest.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(['Password@1\n']));
  await expect(runAdminAdd('asha@example.org', { passwordStdin: true })).rejects.toThrow(
    'easy to guess: it is built on a common password',
  );
});

test("admin add removes that admin's authenticator app, and says so", async () => {
  const site = await createTestSite();
  const [email, now] = ['asha@example.org', new Date()];
  const database = await openDatabase(readSettings(site.environment), createLog('silent'));
  const { id: accountId } = await addAdmin(database.db, { email, now });
  await database.db.execute(sql`
    insert into authenticators (account_id, key, last_step, recovery_code_hashes, set_up_at)
    values (${accountId}, 'KEY', 0, '{}', now())`);
  await database.close();

  const environment = jest.replaceProperty(process, 'env', { ...process.env, ...site.environment });
  const print = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  await runAdminAdd(email, {}).finally(() => environment.restore());
  await site.remove();
  expect(print).toHaveBeenCalledWith('Removed their authenticator app and its recovery codes.');
});

test.each([
  [{}, undefined],
  [{ role: 'Speaker' }, { role: 'speaker', adminCountries: [] }],
  [
    { role: 'admin', country: ['philippines', 'India', 'INDIA'] },
    { role: 'admin', adminCountries: ['India', 'Philippines'] },
  ],
])('%j is understood', (options, access) => {
  expect(parseRoleOptions(options)).toEqual(access);
});

test.each([
  [{ role: 'boss' }, '--role must be one of master, admin, speaker'],
  [{ role: '' }, '--role must be one of'],
  [{ role: 'admin' }, 'needs at least one --country'],
  [{ role: 'admin', country: ['Nepal'] }, '--country must be one of India, Philippines'],
  [{ country: ['India'] }, '--country needs --role admin'],
])('%j is refused', (options, message) => {
  expect(() => parseRoleOptions(options)).toThrow(message);
});
