import { array, number, object, string, type InferType } from 'yup';
import { isDay } from '../../http/days';
import { existingIdSchema } from '../../http/form-fields';
import { defineCall } from '../../http/call';
import { certificateResponseFields, creditResponseFields, creditFields } from './credit';
import {
  messageResponse,
  flag,
  idParam,
  numeric,
  optionalText,
  requiredText,
  text,
} from '../../http/fields';
import { maxLength } from '../../http/limits';
import { pageSchema, pageQuery, searchSchema } from '../../http/lists';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';

export const activityKinds = ['course', 'webinar'] as const;

/** The kind of activity that earned a certificate. */
export type ActivityKind = (typeof activityKinds)[number];

export const activityKindLabels: Record<ActivityKind, string> = {
  course: 'Online course',
  webinar: 'Live webinar',
};

export const certificateStatuses = ['valid', 'revoked', 'withdrawn', 'replaced'] as const;

/**
 * `revoked`: an admin cancelled it. `replaced`: an admin reissued it. `withdrawn`: its owner is no
 * longer marked as having attended.
 */
export type CertificateStatus = (typeof certificateStatuses)[number];

export const certificateStatusLabels: Record<CertificateStatus, string> = {
  valid: 'Valid',
  revoked: 'Revoked',
  withdrawn: 'Withdrawn',
  replaced: 'Replaced',
};

export const maxReasonLength = 300;

/** A required date, as YYYY-MM-DD. */
export const requiredDay = (label: string) =>
  string()
    .trim()
    .required(`${label} is required`)
    .test('day', 'Enter a valid date', (day) => !day || isDay(day));

const printedFields = {
  serial_number: text(),
  user_name: text(),
  kind: string().oneOf(activityKinds).defined(),
  title: text(),
  complete_date: text(),
  provider: text(),
  provider_accreditation_number: text(),
  ...creditResponseFields,
  withheld_credit: certificateResponseFields.withheld_credit,
  status: string().oneOf(certificateStatuses).defined(),
};

const verifiedCertificate = object({
  ...printedFields,
  /** The last few characters of the holder's registration number. */
  registration_number_ending: text(),
});

/** What the public verification page shows to anyone who has the certificate's code. */
export type VerifiedCertificate = InferType<typeof verifiedCertificate>;

/** A certificate as its owner and admins see it. */
export const listedCertificate = object({
  certificate_id: numeric(),
  ...printedFields,
  registration_number: text(),
  /** As the holder had given it when the certificate was issued. It is not printed. */
  licence_expires_on: text().nullable(),
  speaker: text(),
  /** Why it was revoked. */
  reason: text(),
  verify_url: text(),
});

/** A certificate in a CPD record or an admin's list. */
export type ListedCertificate = InferType<typeof listedCertificate>;

const adminCertificate = listedCertificate.shape({
  email: text(),
  activity_id: numeric(),
  /** Whether it is of a webinar whose countries, and whose holders', are all the caller's. */
  manages_whole_webinar: flag(),
  /** Incremented when it is revoked or replaced. A replacement continues from this number. */
  revision: numeric(),
});

/** A certificate in the admin's list. */
export type AdminCertificate = InferType<typeof adminCertificate>;

export const checkCertificate = defineCall({
  method: 'GET',
  path: '/api/certificates/check/',
  kind: 'query',
  audience: 'public',
  summary: 'Say whether the certificate with this code is valid',
  query: object({ code: requiredText('Code', 200) }),
  response: verifiedCertificate,
});

export const certificatePdf = defineCall({
  method: 'GET',
  path: '/api/certificates/pdf/:id/',
  kind: 'query',
  audience: 'public',
  summary: 'Download a certificate at its signed address',
  params: idParam,
  query: object({ expires: number(), signature: string() }),
  download: 'application/pdf',
});

export const openCertificate = defineCall({
  method: 'GET',
  path: '/api/certificates/open/:id/',
  kind: 'query',
  audience: 'vet-or-admin',
  permission: 'vets.manage',
  summary: 'Give the addresses of a certificate to its holder or to an admin',
  params: idParam,
  response: object(certificateResponseFields),
});

const enumListSchema = <Value extends string>(values: readonly Value[]) =>
  array(string().oneOf(values).defined()).max(values.length).default([]);

export const listCertificates = defineCall({
  method: 'POST',
  path: '/api/certificates/admin/list/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Find certificates by holder, e-mail, title or serial number',
  query: pageQuery,
  body: object({
    search: searchSchema(),
    kind: enumListSchema(activityKinds),
    status: enumListSchema(certificateStatuses),
  }),
  response: pageSchema(adminCertificate),
});

const reason = requiredText('Reason', maxReasonLength);

const activityDetails = {
  title: requiredText('Title', maxLength.title).test(printable('Title')),
  speaker: optionalText('Speaker', maxLength.personName).test(printable('Speaker')),
  ...creditFields,
};

export const revokeCertificate = defineCall({
  method: 'POST',
  path: '/api/certificates/admin/revoke/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Revoke a certificate, and tell its holder why',
  params: idParam,
  body: object({ reason }),
  response: messageResponse,
});

export const reissueCertificate = defineCall({
  method: 'POST',
  path: '/api/certificates/admin/reissue/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Replace a valid or revoked certificate with a corrected one',
  params: idParam,
  body: object({
    user_name: requiredText('Name', maxLength.personName).test(printable('Name')),
    complete_date: requiredDay('Date'),
    /** Each of these two stays as it is if left out, and is removed if empty. */
    registration_number: string()
      .trim()
      .max(
        maxLength.registrationNumber,
        `Registration number can have at most ${maxLength.registrationNumber} characters`,
      )
      .test(printable('Registration number')),
    licence_expires_on: string()
      .trim()
      .max(10, 'Enter a valid date')
      .test('day', 'Enter a valid date', (day) => !day || isDay(day)),
    ...activityDetails,
    revision: revision(),
  }),
  response: messageResponse,
});

export const revokeWebinarCertificates = defineCall({
  method: 'POST',
  path: '/api/certificates/admin/revoke_webinar/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Revoke every valid certificate of a webinar',
  params: idParam,
  body: object({ reason }),
  response: messageResponse,
});

export const reissueWebinarCertificates = defineCall({
  method: 'POST',
  path: '/api/certificates/admin/reissue_webinar/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Correct a webinar, and replace each of its valid certificates with a corrected one',
  params: idParam,
  body: object({
    ...activityDetails,
    /** The certificate that the admin's form was filled from, and its revision. */
    certificate_id: existingIdSchema(),
    revision: revision(),
  }),
  response: messageResponse,
});
