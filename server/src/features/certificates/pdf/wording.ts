import { activityNames } from '@vetportal/contract/certificates';
import { dayInWords } from '../days';
import type { Certificate } from '../tables';

/** What a certificate says. The templates differ only in how they set it. */
export interface Wording {
  provider: string;
  heading: string;
  opening: string;
  holder: string;
  deed: string;
  title: string;
  speaker: string;
  facts: [label: string, value: string][];
  verifyUrl: string;
}

export function wordingOf(certificate: Certificate, verifyUrl: string): Wording {
  const { provider, holder, title, speaker, kind, credit } = certificate;
  const facts: Wording['facts'] = [
    ['Date', dayInWords(certificate.earnedOn)],
    ['Kind of activity', activityNames[kind]],
    ['Serial number', certificate.serial],
    ['CPD credit', String(credit ?? '')],
    ['Accreditation number', certificate.accreditationNumber],
  ];
  return {
    provider,
    heading: kind === 'course' ? 'Certificate of Completion' : 'Certificate of Attendance',
    opening: 'This is to certify that',
    holder,
    deed: kind === 'course' ? 'has completed the course' : 'has attended the webinar',
    title,
    speaker: speaker && `presented by ${speaker}`,
    facts: facts.filter(([, value]) => value),
    verifyUrl,
  };
}
