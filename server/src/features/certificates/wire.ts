import {
  certificatePdf,
  type CheckedCertificate,
  type ListedCertificate,
} from '@vetportal/contract/certificates';
import type { CertificateAnswer } from '@vetportal/contract/credit';
import { ForbiddenError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import type { PrintableCertificate } from '../certificate-pdf';
import type { Certificate } from './tables';

export const certificatePath = (id: number): string =>
  certificatePdf.path.replace(':id', String(id));

/** The code is in the query string, which the request log leaves out. */
function verifyUrl(publicUrl: string, { code }: Certificate): string {
  return `${publicUrl}/verify?code=${code}`;
}

/** Adds the QR code's URL, which `certificate-pdf` needs. */
export function toPrintable(publicUrl: string, certificate: Certificate): PrintableCertificate {
  return { ...certificate, verifyUrl: verifyUrl(publicUrl, certificate) };
}

export function refuseUnlessValid({ status, reason }: Certificate): void {
  if (status === 'valid') return;
  const why = {
    revoked: `This certificate was revoked: ${reason}`,
    withdrawn: 'This certificate was withdrawn when attendance was corrected.',
    replaced: 'This certificate was replaced by a corrected one. Reload the page to get it.',
  };
  throw new ForbiddenError(why[status]);
}

/** Includes a signed download URL. Throws a 403 with the reason if the certificate is not valid. */
export function certificateOnWire(
  { signer, settings }: Pick<Platform, 'signer' | 'settings'>,
  certificate: Certificate,
): CertificateAnswer {
  refuseUnlessValid(certificate);
  return {
    ...essentials(certificate),
    certificate_url: signer.url(certificatePath(certificate.id)),
    verify_url: verifyUrl(settings.publicUrl, certificate),
  };
}

export function checkedOnWire(certificate: Certificate): CheckedCertificate {
  const { kind, title, provider, status } = certificate;
  return { ...essentials(certificate), kind, title, provider, status };
}

export function listedOnWire(publicUrl: string, certificate: Certificate): ListedCertificate {
  return {
    certificate_id: certificate.id,
    ...checkedOnWire(certificate),
    speaker: certificate.speaker,
    reason: certificate.reason,
    verify_url: verifyUrl(publicUrl, certificate),
  };
}

function essentials(certificate: Certificate) {
  return {
    serial_number: certificate.serial,
    user_name: certificate.holder,
    complete_date: certificate.earnedOn,
    credit: certificate.credit,
    accreditation_number: certificate.accreditationNumber,
  };
}
