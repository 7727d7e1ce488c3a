import { boolean, object } from 'yup';
import { toPortalPath } from '../../host/portal-path';
import { defineCall } from '../../http/call';
import { flag, id, listOf, messageResponse, numeric, requiredText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { currentPasswordSchema, emailSchema, finishSignUp } from './credentials';

// What people manage of their own account: their logins, a vet's address and destination, and
// an admin's name.

export const listOwnLogins = defineCall({
  method: 'GET',
  path: '/api/login/logins/',
  kind: 'query',
  audience: 'signed-in',
  summary:
    "List the caller's logins: this one, then the most recently used. `last_used_at` may be an hour behind",
  response: listOf(
    object({
      login_id: numeric(),
      device: text(),
      started_at: text(),
      last_used_at: text(),
      is_current: flag(),
    }),
  ),
});

const ownerMutation = { method: 'POST', kind: 'mutation', audience: 'signed-in' } as const;

export const endOwnLogin = defineCall({
  ...ownerMutation,
  path: '/api/login/end_login/',
  summary: "End one of the caller's logins",
  body: object({ login_id: id() }),
  response: messageResponse,
});

export const endOwnLogins = defineCall({
  ...ownerMutation,
  path: '/api/login/end_logins/',
  summary: "End all of the caller's logins, or all but the one that makes this call",
  body: object({ keep_current: boolean().required() }),
  response: messageResponse,
});

export const beginEmailChange = defineCall({
  ...ownerMutation,
  path: '/api/login/change_email/',
  summary: "Send an OTP to a vet's new address. Free and taken addresses are answered alike",
  body: object({ email: emailSchema(), password: currentPasswordSchema() }),
  response: object({ authId: text() }),
});

export const finishEmailChange = defineCall({
  ...ownerMutation,
  path: '/api/login/change_email_otp/',
  summary: "Check that OTP, change the vet's address, and tell the old one",
  body: finishSignUp.body,
  response: object({ email: text() }),
});

export const setOwnName = defineCall({
  ...ownerMutation,
  path: '/api/usermanagement/own_name/',
  summary: "Set the calling admin's name. A vet's name is part of their profile",
  body: object({ full_name: requiredText('Name', maxLength.personName) }),
  response: messageResponse,
});

export const setDestination = defineCall({
  ...ownerMutation,
  path: '/api/login/set_destination/',
  repeatable: true,
  summary:
    'Store the path of the page to open once the caller is approved. If they already are, `stored` is false',
  body: object({
    destination: requiredText('Destination', maxLength.url).test(
      'portal-path',
      'Destination must be the path of a page of the portal',
      (value) => !value || toPortalPath(value) !== null,
    ),
  }),
  response: object({ stored: flag() }),
});
