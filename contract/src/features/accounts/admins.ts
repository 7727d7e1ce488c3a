import { array, object, string } from 'yup';
import { countries } from '../../host/countries';
import { roles } from '../../host/permissions';
import { defineCall } from '../../http/call';
import { id, messageResponse, optionalText } from '../../http/fields';
import { maxLength, maxListLength } from '../../http/limits';
import { emailSchema } from './credentials';

const roleSchema = () =>
  string()
    .transform((value: unknown) => (value === null || value === '' ? undefined : value))
    .oneOf(roles, `The role must be one of ${roles.join(', ')}`);

/** They count only for the role `admin`: a master admin has them all, and a speaker has none. */
const adminCountriesSchema = () =>
  array(
    string()
      .oneOf(countries, `A country must be ${countries.join(' or ')}`)
      .defined(),
  )
    .transform((value: unknown) => value ?? [])
    .max(maxListLength)
    .default([])
    .when('role', {
      is: 'admin',
      then: (schema) => schema.min(1, 'Select at least one country'),
    })
    // Whoever names countries does not mean a master admin, which no role would stand for.
    .when('role', {
      is: undefined,
      then: (schema) => schema.max(0, 'Countries need the role admin'),
    });

export const addAdmin = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/invite_admin/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'admins.manage',
  summary: 'Invite an admin by mail. Without a role, they are a master admin',
  body: object({
    full_name: optionalText('Name', maxLength.personName),
    email: emailSchema(),
    role: roleSchema(),
    countries: adminCountriesSchema(),
  }),
  status: 201,
  response: messageResponse,
});

export const removeAdmins = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/remove_admin/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'admins.manage',
  summary: 'Remove admins, so long as one remains, and revoke the release tokens that they made',
  body: object({
    user_id: array(id())
      .min(1, 'Select at least one user')
      .max(maxListLength, `Select at most ${maxListLength} users at a time`)
      .required('Select at least one user'),
  }),
  response: messageResponse,
});
