import { boolean, object, string, type InferType } from 'yup';
import { countries } from '../../host/countries';
import { defineCall } from '../../http/call';
import { flag, listOf, messageResponse, numeric, optionalLine, text } from '../../http/fields';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';
import { activityKinds } from './certificates';
import { creditResponseFields, maxAccreditationLength } from './credit';

const certificateWaits = ['evaluation', 'registration_number', 'licence_expiry'] as const;

/** Something that a vet must give before a certificate that they have earned is issued. */
export type CertificateWait = (typeof certificateWaits)[number];

export const certificateWaitLabels: Record<CertificateWait, string> = {
  evaluation: 'Evaluation',
  registration_number: 'Registration number',
  licence_expiry: 'Licence expiry date',
};

/** A list of `CertificateWait`, in a response. */
export const certificateWaitsSchema = () => listOf(string().oneOf(certificateWaits).defined());

/** "your evaluation and your registration number". */
export function describeWaits(waits: readonly CertificateWait[]): string {
  const parts = waits.map((wait) => `your ${certificateWaitLabels[wait].toLowerCase()}`);
  return new Intl.ListFormat('en-GB').format(parts);
}

/** The `code` of the 403 that a vet gets when they ask for a certificate that is waiting. */
export const certificateWaitingCode = 'certificate_waiting';

/** The `code` instead, if it waits only for licence details. */
export const licenceNeededCode = 'licence_details_needed';

const activityKind = () => string().oneOf(activityKinds).defined();

export const waitingCertificate = object({
  kind: activityKind(),
  activity_id: numeric(),
  title: text(),
  /** The day on which it was earned, which it will carry. */
  complete_date: text(),
  ...creditResponseFields,
  waits_for: certificateWaitsSchema(),
});

/** A certificate that is earned, and not yet issued. */
export type WaitingCertificate = InferType<typeof waitingCertificate>;

export const certificateOutlookSchema = object({
  /** Whether the activity's credit needs a registration number and a licence's expiry date. */
  licence_required: flag(),
  /** Those of the two that the vet has still to give. */
  missing_details: certificateWaitsSchema(),
  waiting: waitingCertificate.nullable().defined(),
  /** The webinar, or the other course made from it, that has already earned the vet this credit. */
  credit_earned_with: object({ kind: activityKind(), title: text() }).nullable().defined(),
});

/** What stands between a vet and an activity's credit, apart from the activity itself. */
export type CertificateOutlook = InferType<typeof certificateOutlookSchema>;

/** Tells a vet that a course will earn them no credit, and why. */
export function describeEarnedCredit({
  kind,
  title,
}: NonNullable<CertificateOutlook['credit_earned_with']>): string {
  return `You have already earned this credit with the ${kind} "${title}". This course gives you a certificate, but no further credit.`;
}

const country = string().oneOf(countries).required();

const countrySettings = object({
  country,
  provider_accreditation_number: text(),
  licence_required: flag(),
  /** How many certificates wait for the licence details of this country's vets. */
  waiting_count: numeric(),
  revision: numeric(),
});

/** What one country's certificates carry and require. */
export type CertificateSettings = InferType<typeof countrySettings>;

export const listCertificateSettings = defineCall({
  method: 'GET',
  path: '/api/certificates/admin/settings/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: "Give what each country's certificates carry and require",
  response: listOf(countrySettings),
});

export const saveCertificateSettings = defineCall({
  method: 'POST',
  path: '/api/certificates/admin/save_settings/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary:
    "Set the provider's accreditation number in a country, and whether credit needs a licence",
  body: object({
    country,
    provider_accreditation_number: optionalLine(
      "Provider's accreditation number",
      maxAccreditationLength,
    ).test(printable("Provider's accreditation number")),
    licence_required: boolean().required(),
    revision: revision(),
  }),
  response: messageResponse,
});
