import { Readable } from 'node:stream';
import { jest } from '@jest/globals';
import { runAdminAdd } from './admin';
import { parseRoleOptions } from './admin-role';

test('admin add rejects a password that is easy to guess, with the reason', async () => {
  jest.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(['Password@1\n']));
  await expect(runAdminAdd('asha@example.org', { passwordStdin: true })).rejects.toThrow(
    'easy to guess: it is built on a common password',
  );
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
