import { array, boolean, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import {
  messageResponse,
  id,
  idParam,
  listOf,
  numeric,
  optionalText,
  text,
} from '../../http/fields';
import { maxLength, maxListLength } from '../../http/limits';
import { pageSchema, pageQuery, periodSchema, searchSchema, valueOptions } from '../../http/lists';
import { revision } from '../../http/revisions';

export * from './admins';

/** `Changed` lists approved vets whose new name, registration number or country awaits an admin. */
const userStatuses = ['Vet', 'Admin', 'Pending', 'Rejected', 'Changed'] as const;

/** The status by which the users list is filtered. */
export type UserStatus = (typeof userStatuses)[number];

const userRow = object({
  id: numeric(),
  full_name: text(),
  occupation: text(),
  phonewithcountrycode: text(),
  email: text(),
  clinic_name: text(),
  clinic_city: text(),
  clinic_state: text(),
  clinic_pincode: text(),
  clinic_address: text(),
  country: text(),
  registration_number: text(),
  /** When a vet last asked for approval, or an admin was added. */
  date_added: text(),
  revision: numeric(),
});

/** A row of the users table, and of the export. */
export type UserRow = InferType<typeof userRow>;

/** A field by which the users table can be sorted. */
export type SortableUserField = Exclude<keyof UserRow, 'id' | 'revision'>;

export const sortableUserFields = Object.keys(
  userRow.omit(['id', 'revision']).fields,
) as SortableUserField[];

const pendingCountField = { pending_users: numeric() };

export const userFilters = defineCall({
  method: 'GET',
  path: '/api/usermanagement/admin/homepagedropdown/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'List the time filters, and count the users who wait for an admin',
  response: object({
    show_user_from: valueOptions(),
    ...pendingCountField,
    rejected_users: numeric(),
    changed_profiles: numeric(),
  }),
});

export const listUsers = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/user_homepage/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'List users of one status, newest first unless sorted otherwise',
  query: pageQuery,
  body: object({
    status: string()
      .transform((value: unknown) => (value === null || value === '' ? undefined : value))
      .oneOf(userStatuses),
    search: searchSchema(),
    show_user_from: periodSchema(),
    sort_by: string().oneOf(sortableUserFields),
    descending: boolean().default(false),
  }),
  response: pageSchema(userRow).shape(pendingCountField),
});

const requestedChange = userRow.pick([
  'full_name',
  'registration_number',
  'country',
  'phonewithcountrycode',
  'clinic_name',
  'clinic_address',
  'clinic_city',
  'clinic_state',
  'clinic_pincode',
]);

/** The profile fields that are written if an admin confirms a vet's change request. */
export type RequestedChange = InferType<typeof requestedChange>;

const userProfile = userRow.shape({
  status: string().oneOf(userStatuses).defined(),
  dob: text(),
  sas_business_card_path: text().nullable(),
  rejection_reason: text(),
  consent: object({ version: numeric(), at: text() }).nullable().defined(),
  requested_change: requestedChange.nullable().defined(),
});

/** A user's full profile, as an admin reviews it. */
export type UserProfile = InferType<typeof userProfile>;

export const readUser = defineCall({
  method: 'GET',
  path: '/api/usermanagement/admin/user/:id/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: "Give a user's whole profile, with the business card",
  params: idParam,
  response: userProfile,
});

const userIds = () =>
  array(id())
    .min(1, 'Select at least one user')
    .max(maxListLength, `Select at most ${maxListLength} users at a time`)
    .required('Select at least one user');

/** The `revision` that the admin saw for each entry of `user_id`, in the same order. */
const revisions = () =>
  array(id())
    .max(maxListLength)
    .nullable()
    .test(
      'paired',
      'Give one revision for each user',
      (list, { parent }) =>
        !list || list.length === (parent as { user_id?: unknown[] }).user_id?.length,
    );

const reason = () => optionalText('Reason', maxLength.rejectionReason);

export const decideRegistrations = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/registrationstatus/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Approve or reject vets, all or none, and tell each by mail',
  body: object({
    user_id: userIds(),
    revisions: revisions(),
    status: string().oneOf(['Approve', 'Reject']).required(),
    reason: reason(),
  }),
  response: messageResponse,
});

export const deleteVets = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/delete_vet/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Erase vets, all or none',
  body: object({ user_id: userIds(), revisions: revisions() }),
  response: messageResponse,
});

export const exportVets = defineCall({
  method: 'GET',
  path: '/api/usermanagement/admin/vetdata/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Give every approved vet, for the spreadsheet',
  response: listOf(userRow),
});

/** Limited to the length of an address, the longest of these fields. */
const seenFieldSchema = () => text().max(maxLength.address);

export const decideChange = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/profile_change/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: "Confirm or decline a vet's new name, registration number or country",
  body: object({
    user_id: id(),
    status: string().oneOf(['Confirm', 'Decline']).required(),
    revision: revision(),
    /** The request as the admin saw it. The call fails if any field given here has changed. */
    requested_change: requestedChange
      .shape({
        phonewithcountrycode: seenFieldSchema(),
        clinic_name: seenFieldSchema(),
        clinic_address: seenFieldSchema(),
        clinic_city: seenFieldSchema(),
        clinic_state: seenFieldSchema(),
        clinic_pincode: seenFieldSchema(),
      })
      .partial()
      .optional()
      .default(undefined),
  }),
  response: messageResponse,
});
