import { boolean, object } from 'yup';
import { defineCall } from '../../http/call';
import { flag, listOf, messageResponse, numeric, text } from '../../http/fields';
import { authenticatorCodeSchema, currentPasswordSchema } from './credentials';

// An admin's authenticator app. Its owner's calls need no permission, because an admin who must
// still set one up has none.

export const recoveryCodeCount = 10;

export const readAuthenticator = defineCall({
  method: 'GET',
  path: '/api/login/authenticator/',
  kind: 'query',
  audience: 'signed-in',
  summary: 'Say whether the calling admin has an authenticator app, and whether one is required',
  response: object({
    set_up_at: text().nullable(),
    recovery_codes_left: numeric(),
    required: flag(),
  }),
});

const ownerMutation = { method: 'POST', kind: 'mutation', audience: 'signed-in' } as const;

const passwordAndCode = object({
  authenticator_code: authenticatorCodeSchema().required('Code is required'),
  password: currentPasswordSchema(),
});

const recoveryCodesResponse = object({ recovery_codes: listOf(text()) });

export const beginAuthenticatorSetup = defineCall({
  ...ownerMutation,
  path: '/api/login/authenticator/begin/',
  repeatable: true,
  summary: "Give the key for an admin's app. A login gets the same key until it is confirmed",
  response: object({ key: text(), uri: text() }),
});

export const confirmAuthenticator = defineCall({
  ...ownerMutation,
  path: '/api/login/authenticator/confirm/',
  summary: "Turn the app on, end the admin's other logins, and give the recovery codes",
  body: passwordAndCode,
  response: recoveryCodesResponse,
});

export const renewRecoveryCodes = defineCall({
  ...ownerMutation,
  path: '/api/login/authenticator/renew_recovery_codes/',
  summary: "Replace all of the calling admin's recovery codes",
  body: passwordAndCode,
  response: recoveryCodesResponse,
});

export const turnOffAuthenticator = defineCall({
  ...ownerMutation,
  path: '/api/login/authenticator/turn_off/',
  summary: "Remove the calling admin's authenticator app and recovery codes",
  body: passwordAndCode,
  response: messageResponse,
});

export const readAuthenticatorPolicy = defineCall({
  method: 'GET',
  path: '/api/login/admin/authenticator_policy/',
  kind: 'query',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Say whether every admin must have an authenticator app, and how many have none',
  response: object({
    required: flag(),
    single_sign_on: flag(),
    caller_has_app: flag(),
    admins_without_app: numeric(),
  }),
});

export const setAuthenticatorPolicy = defineCall({
  method: 'POST',
  path: '/api/login/admin/set_authenticator_policy/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Require an authenticator app of every admin, or stop requiring it',
  body: object({ required: boolean().required() }),
  response: messageResponse,
});
