import { array, boolean, object, string, type InferType, type StringSchema } from 'yup';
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
import { emailSchema } from './credentials';
import { invalidPhoneMessage, optionalProfileFields } from './profile';
import {
  filterValuesSchema,
  pageSchema,
  pageQuery,
  periodSchema,
  searchSchema,
  valueOptions,
} from '../../http/lists';
import { revision } from '../../http/revisions';

export * from './admins';

/** `Changed` lists approved vets whose new name, registration number or country awaits an admin. */
const userStatuses = ['Vet', 'Admin', 'Pending', 'Rejected', 'Changed'] as const;

/** The status by which the users list is filtered. */
export type UserStatus = (typeof userStatuses)[number];

/** How a vet came to the portal, unless they are suspended. The middle three are imported members. */
export const membershipLabels = {
  signed_up: 'Signed up',
  not_invited: 'Not invited yet',
  invited: 'Invited',
  joined: 'Has come in',
  suspended: 'Suspended',
};

export type Membership = keyof typeof membershipLabels;

const memberships = Object.keys(membershipLabels) as Membership[];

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
  /** YYYY-MM-DD, or empty. */
  licence_expires_on: text(),
  /** When a vet last asked for approval, or an admin was added. */
  date_added: text(),
  membership: string().oneOf(memberships).defined(),
  revision: numeric(),
});

/** A row of the users table, and of the export. */
export type UserRow = InferType<typeof userRow>;

const unsortedFields = ['id', 'revision', 'membership', 'licence_expires_on'] as const;

/** A field by which the users table can be sorted. */
export type SortableUserField = Exclude<keyof UserRow, (typeof unsortedFields)[number]>;

export const sortableUserFields = Object.keys(
  userRow.omit(unsortedFields).fields,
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

const vetFilters = object({
  search: searchSchema(),
  country: filterValuesSchema(),
  occupation: filterValuesSchema(),
  state: filterValuesSchema(),
  membership: filterValuesSchema(),
});

/** The filters of the users list and of its export, apart from the period. */
export type VetFilters = InferType<typeof vetFilters>;

export const listUsers = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/user_homepage/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'List users of one status, newest first unless sorted otherwise',
  query: pageQuery,
  body: vetFilters.shape({
    status: string()
      .transform((value: unknown) => (value === null || value === '' ? undefined : value))
      .oneOf(userStatuses),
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
  suspension_reason: text(),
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

export const suspendVets = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/suspend_vet/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Suspend approved vets or reinstate them, all or none, and tell each by mail',
  body: object({
    user_id: userIds(),
    revisions: revisions(),
    status: string().oneOf(['Suspend', 'Reinstate']).required(),
    reason: reason(),
  }),
  response: messageResponse,
});

/** A vet's details as an admin corrects them. Imported members may lack most of them. */
export const vetDetailsForm = object({
  ...optionalProfileFields,
  email: emailSchema(),
  phone_number: optionalProfileFields.phone_number.max(10, invalidPhoneMessage),
  dob: optionalProfileFields.dob.max(10, 'Enter a valid date as DD/MM/YYYY'),
  clinic_pincode: optionalProfileFields.clinic_pincode.max(6, 'Invalid pin code'),
});

const detailsThatMayBeLeftOut = Object.fromEntries(
  Object.entries(vetDetailsForm.omit(['countryCode']).fields).map(([name, field]) => [
    name,
    (field as StringSchema).optional().default(undefined),
  ]),
) as Record<Exclude<keyof InferType<typeof vetDetailsForm>, 'countryCode'>, StringSchema>;

export const correctVet = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/edit_vet/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: "Correct an approved or suspended vet's details. What is left out stays",
  body: object({
    user_id: id(),
    revision: revision(),
    countryCode: optionalProfileFields.countryCode,
    ...detailsThatMayBeLeftOut,
  }),
  response: messageResponse,
});

const boundedDay = (periodSchema().fields.start_date as StringSchema<string>).max(10);

export const exportVets = defineCall({
  method: 'GET',
  path: '/api/usermanagement/admin/vetdata/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Give the approved vets who match the filters, for the spreadsheet',
  query: vetFilters.concat(periodSchema()).shape({ start_date: boundedDay, end_date: boundedDay }),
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
