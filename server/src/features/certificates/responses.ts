import {
  certificatePdf,
  type VerifiedCertificate,
  type ListedCertificate,
} from '@vetportal/contract/certificates';
import type { CertificateResponse } from '@vetportal/contract/credit';
import { ForbiddenError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import type { PrintableCertificate } from '../certificate-pdf';
import type { Certificate } from './tables';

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

export function toCheckedCertificateResponse(certificate: Certificate): VerifiedCertificate {
  const { kind, title, provider, status } = certificate;
  return { ...toCommonFields(certificate), kind, title, provider, status };
}

export function toListedCertificateResponse(
  publicUrl: string,
  certificate: Certificate,
): ListedCertificate {
  return {
    certificate_id: certificate.id,
    ...toCheckedCertificateResponse(certificate),
    speaker: certificate.speaker,
    reason: certificate.reason,
    verify_url: getVerifyUrl(publicUrl, certificate),
  };
}

function toCommonFields(certificate: Certificate) {
  return {
    serial_number: certificate.serial,
    user_name: certificate.holder,
    complete_date: certificate.earnedOn,
    credit: certificate.credit,
    accreditation_number: certificate.accreditationNumber,
  };
}
