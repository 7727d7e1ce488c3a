import { jest } from '@jest/globals';
import { releaseTokenExpiredCode, listModules } from '@vetportal/contract/releases';
import { callPortal } from './portal-client';

afterEach(() => jest.restoreAllMocks());

test.each([
  [releaseTokenExpiredCode, 'VETPORTAL_TOKEN: The portal’s reason'],
  ['not_logged_in', 'VETPORTAL_TOKEN: it is wrong, expired or revoked'],
])('a 401 with the code %s is explained', async (code, explanation) => {
  jest.replaceProperty(process, 'env', { VETPORTAL_URL: 'http://127.0.0.1', VETPORTAL_TOKEN: 'a' });
  const failure = Response.json({ code, message: 'The portal’s reason' }, { status: 401 });
  jest.spyOn(globalThis, 'fetch').mockResolvedValue(failure);
  await expect(callPortal(listModules)).rejects.toThrow(explanation);
});
