import * as calls from '@vetportal/contract/credentials';
import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { endOwnLogin, endOwnLogins, listOwnLogins } from '@vetportal/contract/own-account';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, eq, ne } from 'drizzle-orm';
import { NotFoundError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { lacksRequiredAuthenticator } from '../authenticator/authenticators';
import { countCodeTry } from '../authenticator/second-factor';
import { authenticate, logInWithPassword } from '../passwords/passwords';
import { logSecurityEvent } from '../security-log';
import { logins } from '../tables';
import { toCallerResponse, toLoginResponse } from '../responses';
import { serveLoginForm } from './form-post';
import { loadLogins } from './own-logins';

export function loginRoutes(api: Api, platform: Platform): void {
  const { db, clock, settings } = platform;

  api.handle(calls.logIn, {
    async prepare({ body: { username: email, password, authenticator_code }, ...client }) {
      const account = await authenticate(platform, client, { email, password });
      return { account, code: await countCodeTry(platform, client, account, authenticator_code) };
    },
    run: async ({ tx, ...client }, { account, code }) =>
      toLoginResponse({
        account,
        token: await logInWithPassword(tx, platform, client, account, code),
        mustSetUpApp: await lacksRequiredAuthenticator({ db: tx, settings }, account),
      }),
  });

  serveLoginForm(api.app, settings);

  api.handle(refreshLogin, ({ caller }) => ({
    ...toCallerResponse(caller),
    single_sign_on: caller.audience === 'admin' && Boolean(settings.oidc),
    destination: caller.destination ?? null,
  }));

  api.handle(revokeLogin, async ({ tx, caller, request }) => {
    await tx.delete(logins).where(eq(logins.id, caller.loginId));
    logSecurityEvent(request, 'logout', caller.id);
  });

  api.handle(listOwnLogins, async ({ caller }) =>
    (await loadLogins(db, caller.id, clock.now()))
      .map(({ id, device, startedAt, lastUsedAt }) => ({
        login_id: id,
        device,
        started_at: startedAt.toISOString(),
        last_used_at: lastUsedAt.toISOString(),
        is_current: id === caller.loginId,
      }))
      .sort((a, b) => Number(b.is_current) - Number(a.is_current)),
  );

  api.handle(endOwnLogin, async ({ tx, caller, body, request }) => {
    const ended = await tx
      .delete(logins)
      .where(and(eq(logins.accountId, caller.id), eq(logins.id, body.login_id)))
      .returning({ id: logins.id });
    if (ended.length === 0) throw new NotFoundError('That login has already ended.');
    logSecurityEvent(request, 'logout', caller.id, 'one login, from the list');
    return { message: 'That login has ended' };
  });

  api.handle(endOwnLogins, async ({ tx, caller, body: { keep_current }, request }) => {
    const isNotKept = keep_current ? ne(logins.id, caller.loginId) : undefined;
    const count = (await loadLogins(tx, caller.id, clock.now())).length - Number(keep_current);
    await tx.delete(logins).where(and(eq(logins.accountId, caller.id), isNotKept));
    logSecurityEvent(request, 'logout', caller.id, keep_current ? 'all others' : 'all');
    return { message: `${pluralize(count, 'login')} ended` };
  });
}
