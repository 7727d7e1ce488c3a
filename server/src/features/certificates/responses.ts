import {
  certificatePdf,
  type VerifiedCertificate,
  type ListedCertificate,
} from '@vetportal/contract/certificates';
import type { WaitingCertificate } from '@vetportal/contract/certificate-waits';
import type { CertificateResponse } from '@vetportal/contract/credit';
import { ForbiddenError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import type { PrintableCertificate } from '../certificate-pdf';
import type { Certificate } from './tables';
import type { WaitingCertificateRow } from './waiting-certificates';

export const getCertificatePath = (id: number): string =>
  certificatePdf.path.replace(':id', String(id));

/** The code is in the query string, which the request log leaves out. */
function getVerifyUrl(publicUrl: string, { code }: Certificate): string {
  return `${publicUrl}/verify?code=${code}`;
}

/** Adds the QR code's URL, which `certificate-pdf` needs. */
export function toPrintableCertificate(
  publicUrl: string,
  certificate: Certificate,
): PrintableCertificate {
  return { ...certificate, verifyUrl: getVerifyUrl(publicUrl, certificate) };
}

export function assertValidCertificate({ status, reason }: Certificate): void {
  if (status === 'valid') return;
  const messages = {
    revoked: `This certificate was revoked: ${reason}`,
    withdrawn: 'This certificate was withdrawn when attendance was corrected.',
    replaced: 'This certificate was replaced by a corrected one. Reload the page to get it.',
  };
  throw new ForbiddenError(messages[status]);
}

/** Includes a signed download URL. Throws a 403 with the reason if the certificate is not valid. */
export function toCertificateResponse(
  { signer, settings }: Pick<Platform, 'signer' | 'settings'>,
  certificate: Certificate,
): CertificateResponse {
  assertValidCertificate(certificate);
  return {
    ...toCommonFields(certificate),
    certificate_url: signer.url(getCertificatePath(certificate.id)),
    verify_url: getVerifyUrl(settings.publicUrl, certificate),
  };
}

/** A link to the public page gets shared, so it shows only enough of the number to check a copy. */
export function toCheckedCertificateResponse(certificate: Certificate): VerifiedCertificate {
  const { registrationNumber: number } = certificate;
  const shownLength = Math.min(4, Math.floor(number.length / 2));
  const ending = number.slice(number.length - shownLength);
  return { ...toPrintedFields(certificate), registration_number_ending: ending };
}

/** For the holder and admins. */
export function toCertificateDetails(certificate: Certificate) {
  return {
    ...toPrintedFields(certificate),
    registration_number: certificate.registrationNumber,
    licence_expires_on: certificate.licenceExpiresOn,
    reason: certificate.reason,
  };
}

export function toListedCertificateResponse(
  publicUrl: string,
  certificate: Certificate,
): ListedCertificate {
  return {
    certificate_id: certificate.id,
    ...toCertificateDetails(certificate),
    speaker: certificate.speaker,
    verify_url: getVerifyUrl(publicUrl, certificate),
  };
}

export function toWaitingCertificateResponse(waiting: WaitingCertificateRow): WaitingCertificate {
  return {
    kind: waiting.kind,
    activity_id: waiting.activityId,
    title: waiting.title,
    complete_date: waiting.earnedOn,
    credit: waiting.credit,
    accreditation_number: waiting.accreditationNumber,
    waits_for: waiting.waitsFor,
  };
}

function toPrintedFields(certificate: Certificate) {
  const { kind, title, provider, status } = certificate;
  return {
    ...toCommonFields(certificate),
    kind,
    title,
    provider,
    provider_accreditation_number: certificate.providerAccreditationNumber,
    status,
  };
}

function toCommonFields(certificate: Certificate) {
  return {
    serial_number: certificate.serial,
    user_name: certificate.holder,
    complete_date: certificate.earnedOn,
    credit: certificate.credit,
    withheld_credit: certificate.withheldCredit,
    accreditation_number: certificate.accreditationNumber,
  };
}
