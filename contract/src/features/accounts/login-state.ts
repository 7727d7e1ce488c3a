import { object, string } from 'yup';
import { defineCall } from '../../http/call';
import { countries } from '../../host/countries';
import { permissions, roles } from '../../host/permissions';
import { flag, listOf, numeric, text } from '../../http/fields';

// The calls that the shell itself makes.

/** The account that a login token belongs to. */
export const loginDetails = object({
  id: numeric(),
  email: text(),
  full_name: text(),
  user_type: string().oneOf(['Vet', 'Admin']).defined(),
  registration_status: string()
    .oneOf(['Incomplete_Profile', 'Unregistered', 'registered'])
    .defined(),
  user_status: text(),
  country: string().oneOf(countries).nullable().defined(),
  role: string().oneOf(roles).nullable().defined(),
  admin_countries: listOf(string().oneOf(countries).defined()),
  permissions: listOf(string().oneOf(permissions).defined()),
});

export const refreshLogin = defineCall({
  method: 'GET',
  path: '/api/login/login_refresh/',
  kind: 'query',
  audience: 'signed-in',
  summary: 'Say who is logged in, and with which status',
  response: loginDetails.shape({ single_sign_on: flag(), destination: text().nullable() }),
});

export const revokeLogin = defineCall({
  method: 'POST',
  path: '/api/login/revoke/',
  kind: 'mutation',
  repeatable: true,
  audience: 'signed-in',
  summary: 'End the login that makes this call',
  status: 204,
});

export const clearDestination = defineCall({
  method: 'POST',
  path: '/api/login/clear_destination/',
  kind: 'mutation',
  repeatable: true,
  audience: 'signed-in',
  summary: "Forget the caller's `destination`, so that it opens only once",
  status: 204,
});
