import * as calls from '@vetportal/contract/authenticator';
import type { Validated } from '@vetportal/contract/call';
import { ConflictError, ForbiddenError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { loadPortalName } from '../../organisation';
import type { Client } from '../login/clients';
import { confirmPassword } from '../passwords/passwords';
import { findAuthenticator, removeAuthenticator } from './authenticators';
import { toSetupUri } from './codes';
import { countAdminsWithoutAuthenticator, isAuthenticatorRequired, savePolicy } from './policy';
import { countCodeTry, redeemSecondFactor } from './second-factor';
import { confirmSetup, issueSetupKey, replaceRecoveryCodes } from './setup';

interface PasswordAndCodeContext extends Client {
  caller: Caller;
  body: Validated<typeof calls.confirmAuthenticator, 'body'>;
}

export function authenticatorRoutes(api: Api, platform: Platform): void {
  const { db, settings } = platform;

  function assertAdminWithPassword({ audience }: Caller): void {
    if (audience !== 'admin') throw new ForbiddenError('Only admins have an authenticator app.');
    if (settings.oidc) {
      throw new ForbiddenError('You log in by single sign-on, so set up a second factor there.');
    }
  }

  function checkPassword({ body: { password }, ...client }: PasswordAndCodeContext) {
    assertAdminWithPassword(client.caller);
    return confirmPassword(platform, client, { field: 'password', password });
  }

  async function checkPasswordAndCountCode(context: PasswordAndCodeContext) {
    const admin = await checkPassword(context);
    const code = await countCodeTry(platform, context, admin, context.body.authenticator_code);
    if (!code) throw new ConflictError('You have no authenticator app.');
    return { admin, code };
  }

  api.handle(calls.readAuthenticator, async ({ caller }) => {
    assertAdminWithPassword(caller);
    const app = await findAuthenticator(db, caller.id);
    return {
      set_up_at: app?.setUpAt.toISOString() ?? null,
      recovery_codes_left: app?.recoveryCodeHashes.length ?? 0,
      required: await isAuthenticatorRequired(platform),
    };
  });

  api.handle(calls.beginAuthenticatorSetup, async ({ tx, caller }) => {
    assertAdminWithPassword(caller);
    const key = await issueSetupKey(tx, caller);
    return { key, uri: toSetupUri(key, await loadPortalName(tx), caller.email) };
  });

  api.handle(calls.confirmAuthenticator, {
    prepare: checkPassword,
    run: async ({ tx, caller, body }) => ({
      recovery_codes: await confirmSetup(tx, platform, caller, body.authenticator_code),
    }),
  });

  api.handle(calls.renewRecoveryCodes, {
    prepare: checkPasswordAndCountCode,
    async run({ tx, caller, request }, { admin, code }) {
      await redeemSecondFactor(tx, platform, { request }, admin, code);
      return { recovery_codes: await replaceRecoveryCodes(tx, platform, caller) };
    },
  });

  api.handle(calls.turnOffAuthenticator, {
    prepare: checkPasswordAndCountCode,
    async run({ tx, caller, request }, { admin, code }) {
      await redeemSecondFactor(tx, platform, { request }, admin, code);
      await removeAuthenticator(tx, platform, admin, caller);
      return { message: 'Your authenticator app is off' };
    },
  });

  api.handle(
    calls.readAuthenticatorPolicy,
    async ({ caller }) => ({
      required: await isAuthenticatorRequired(platform),
      single_sign_on: Boolean(settings.oidc),
      caller_has_app: Boolean(await findAuthenticator(db, caller.id)),
      admins_without_app: await countAdminsWithoutAuthenticator(db),
    }),
    { scope: 'portal' },
  );

  api.handle(
    calls.setAuthenticatorPolicy,
    async ({ tx, caller, body: { required } }) => {
      await savePolicy(tx, platform, caller, required);
      return { message: `An authenticator app is now ${required ? 'required' : 'optional'}` };
    },
    { scope: 'portal' },
  );
}
