import { array, boolean, object, string, type InferType } from 'yup';
import { countries, type Country } from '../../host/countries';
import { roleLabels, roles, type Role } from '../../host/permissions';
import { defineCall } from '../../http/call';
import { flag, id, listOf, messageResponse, numeric, optionalText, text } from '../../http/fields';
import { maxLength, maxListLength } from '../../http/limits';
import { pageQuery, pageSchema, periodSchema, searchSchema } from '../../http/lists';
import { revision } from '../../http/revisions';
import { emailSchema } from './credentials';

/** Such as "Speaker", or "Admin (India and Philippines)". */
export const describeRole = (role: Role, adminCountries: readonly Country[]): string =>
  role === 'admin' ? `${roleLabels.admin} (${adminCountries.join(' and ')})` : roleLabels[role];

const adminRow = object({
  id: numeric(),
  full_name: text(),
  email: text(),
  role: string().oneOf(roles).defined(),
  /** All for a master admin, and none for a speaker. */
  countries: listOf(string().oneOf(countries).defined()),
  /** `expired` is a pending invitation whose link no longer works. */
  invitation: string().oneOf(['accepted', 'pending', 'expired']).defined(),
  has_authenticator: flag(),
  date_added: text(),
  revision: numeric(),
});

/** A row of the Admin or Master Admin tab. */
export type AdminRow = InferType<typeof adminRow>;

export const sortableAdminFields = ['full_name', 'email', 'role', 'date_added'] as const;

export const listAdmins = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/admins/',
  kind: 'query',
  audience: 'admin',
  permission: 'admins.manage',
  summary: 'List admins with their roles and invitations, newest first unless sorted otherwise',
  query: pageQuery,
  body: object({
    roles: array(string().oneOf(roles).defined()).max(roles.length).default([]),
    search: searchSchema(),
    show_user_from: periodSchema(),
    sort_by: string().oneOf(sortableAdminFields),
    descending: boolean().default(false),
  }),
  response: pageSchema(adminRow),
});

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

const oneAdmin = object({ user_id: id(), revision: revision() });

export const resendAdminInvitation = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/resend_admin_invitation/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'admins.manage',
  summary: "Send an admin's pending invitation again. The earlier link stops working",
  body: oneAdmin,
  response: messageResponse,
});

export const withdrawAdminInvitation = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/withdraw_admin_invitation/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'admins.manage',
  summary: "Withdraw an admin's pending invitation",
  body: oneAdmin,
  response: messageResponse,
});

export const changeAdminRole = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/change_role/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'admins.manage',
  summary: "Change an admin's role or countries, so long as a master admin remains",
  body: oneAdmin.shape({
    role: roleSchema().required('Choose a role'),
    countries: adminCountriesSchema(),
  }),
  response: messageResponse,
});

export const removeAdmins = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/remove_admin/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'admins.manage',
  summary: 'Remove admins, with the release tokens and pending invitations that they gave out',
  body: object({
    user_id: array(id())
      .min(1, 'Select at least one user')
      .max(maxListLength, `Select at most ${maxListLength} users at a time`)
      .required('Select at least one user'),
    /** The `revision` that the caller saw for each entry of `user_id`, in the same order. */
    revisions: array(id()).max(maxListLength).nullable(),
  }),
  response: messageResponse,
});
