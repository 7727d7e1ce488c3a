import { Readable } from 'node:stream';
import { jest } from '@jest/globals';
import { runAdminAdd } from './admin';

test('admin add rejects a password that is easy to guess, with the reason', async () => {
  jest.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(['Password@1\n']));
  await expect(runAdminAdd('asha@example.org', { passwordStdin: true })).rejects.toThrow(
    'easy to guess: it is built on a common password',
  );
});
