import { beginAuthenticatorSetup, confirmAuthenticator } from '@vetportal/contract/authenticator';
import type { LocalClient } from '@vetportal/server/src/platform/http/local-client';
import { TOTP } from 'otpauth';
import type { TestPortal } from '../portal/test-portal';
import { password } from './sign-up';

/** What an app with this key shows at the portal's time. */
export const readAppCode = ({ platform }: TestPortal, key: string): string =>
  new TOTP({ secret: key }).generate({ timestamp: platform.clock.now().getTime() });

/** The admin must have the tests' usual password. */
export async function setUpAuthenticator(
  portal: TestPortal,
  admin: LocalClient,
): Promise<{ key: string; recoveryCodes: string[] }> {
  const { key } = await admin.call(beginAuthenticatorSetup);
  const body = { password, authenticator_code: readAppCode(portal, key) };
  const { recovery_codes } = await admin.call(confirmAuthenticator, { body }, 'confirm');
  return { key, recoveryCodes: recovery_codes };
}
