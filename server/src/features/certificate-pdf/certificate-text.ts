import { activityKindLabels, type ActivityKind } from '@vetportal/contract/certificates';
import type { Country } from '@vetportal/contract/countries';
import { findUnprintable, omissionMark } from '../../platform/printable/printable';
import { formatLongDay } from '../../platform/days';
import { isolateDirection } from '../../platform/pdf/bidi';
import type { PrintableDesign } from './design';

export interface PrintableCertificate {
  serial: string;
  kind: ActivityKind;
  holder: string;
  registrationNumber: string;
  /** Chooses the template. */
  country: Country;
  title: string;
  speaker: string;
  provider: string;
  providerAccreditationNumber: string;
  credit: number | null;
  /** Set if another of the holder's certificates carries this activity's credit. */
  withheldCredit: number | null;
  accreditationNumber: string;
  /** YYYY-MM-DD. */
  earnedOn: string;
  /** The URL in the QR code. */
  verifyUrl: string;
  /** Without one, the template has its own colours and logo. */
  design?: PrintableDesign;
}

/** The text of a certificate. The templates differ only in how they lay it out. */
export interface CertificateText {
  provider: string;
  /** Empty unless the portal has a name that is not the provider's. */
  portalName: string;
  /** Empty if the provider has no accreditation number. */
  providerAccreditation: string;
  heading: string;
  opening: string;
  holder: string;
  /** Empty if the holder has no registration number. */
  registration: string;
  achievement: string;
  title: string;
  speaker: string;
  facts: [label: string, value: string][];
  verifyUrl: string;
  /** Names the fields that contain unprintable characters. Usually empty. */
  omissionNote: string;
}

export function toCertificateText(certificate: PrintableCertificate): CertificateText {
  const { provider, holder, title, speaker, kind, credit, verifyUrl } = certificate;
  const { registrationNumber, providerAccreditationNumber: providerNumber } = certificate;
  const facts: CertificateText['facts'] = [
    ['Date', formatLongDay(certificate.earnedOn)],
    ['Kind of activity', activityKindLabels[kind]],
    ['Serial number', certificate.serial],
    ['CPD credit', certificate.withheldCredit ? 'None: already earned' : String(credit ?? '')],
    ['Accreditation number', certificate.accreditationNumber],
  ];
  const portalName = certificate.design?.portalName ?? '';
  return {
    provider,
    portalName: portalName === provider ? '' : portalName,
    providerAccreditation:
      providerNumber && `Provider's accreditation number ${isolateDirection(providerNumber)}`,
    heading: kind === 'course' ? 'Certificate of Completion' : 'Certificate of Attendance',
    opening: 'This is to certify that',
    holder,
    registration:
      registrationNumber && `Registration number ${isolateDirection(registrationNumber)}`,
    achievement: kind === 'course' ? 'has completed the course' : 'has attended the webinar',
    title,
    speaker: speaker && `presented by ${isolateDirection(speaker)}`,
    facts: facts.filter(([, value]) => value),
    verifyUrl,
    omissionNote: describeOmissions(certificate),
  };
}

function describeOmissions(certificate: PrintableCertificate): string {
  const { holder, title, speaker, provider, accreditationNumber } = certificate;
  const fields = {
    name: holder,
    'registration number': certificate.registrationNumber,
    title,
    speaker,
    provider,
    'accreditation number': accreditationNumber,
  };
  const affectedFields = Object.entries(fields)
    .filter(([, text]) => findUnprintable(text).length > 0)
    .map(([label]) => label);
  if (affectedFields.length === 0) return '';
  const fieldList = new Intl.ListFormat('en-GB').format(affectedFields);
  return `${omissionMark} in the ${fieldList} stands for characters that cannot be printed. The provider can issue a corrected certificate.`;
}
