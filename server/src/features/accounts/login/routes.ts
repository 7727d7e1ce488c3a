import * as calls from '@vetportal/contract/credentials';
import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { eq } from 'drizzle-orm';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { authenticate, logInWithPassword } from '../passwords/passwords';
import { logSecurityEvent } from '../security-log';
import { logins } from '../tables';
import { toCallerResponse, toLoginResponse } from '../responses';

export function loginRoutes(api: Api, platform: Platform): void {
  api.handle(calls.logIn, {
    prepare: ({ body, ...client }) =>
      authenticate(platform, client, { email: body.username, password: body.password }),
    run: async ({ tx, ...client }, account) =>
      toLoginResponse({ account, token: await logInWithPassword(tx, platform, client, account) }),
  });

  api.handle(refreshLogin, ({ caller }) => toCallerResponse(caller));

  api.handle(revokeLogin, async ({ tx, caller, request }) => {
    await tx.delete(logins).where(eq(logins.id, caller.loginId));
    logSecurityEvent(request, 'logout', caller.id);
  });
}
