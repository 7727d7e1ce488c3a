import {
  activityKindLabels,
  checkCertificate,
  type CertificateStatus,
  type VerifiedCertificate,
} from '@vetportal/contract/certificates';
import { formatCredit } from '@vetportal/contract/credit';
import { useAnswer } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { formatDay } from '@vetportal/shared-ui/format';
import { Answered, EmptyState, Page } from '@vetportal/shared-ui/page';
import { BadgeCheck, BadgeX, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './CheckPage.module.css';

const verdicts: Record<CertificateStatus, [verdict: string, advice: string]> = {
  valid: ['This certificate is valid', 'Check that the copy you hold says the same as this page.'],
  revoked: ['This certificate has been revoked', 'It no longer stands.'],
  withdrawn: ['This certificate has been withdrawn', 'It no longer stands.'],
  replaced: [
    'This certificate has been replaced',
    'It no longer stands. Ask the holder for the one that was issued in its place.',
  ],
};

/** The public page that a certificate's QR code opens. */
export default function CheckPage(): ReactNode {
  const [searchParams] = useSearchParams();
  const code = searchParams.get('code')?.trim();
  const checkQuery = useAnswer(checkCertificate, code ? { query: { code } } : null);
  const isUnknownCode =
    !code || checkQuery.error?.status === 404 || checkQuery.error?.status === 400;

  return (
    <Page title="Certificate check" width="narrow">
      {isUnknownCode ? (
        <EmptyState
          icon={SearchX}
          title="No certificate was found"
          hint="Scan the QR code on the certificate, or type the whole address printed at its foot."
        />
      ) : (
        <Answered query={checkQuery}>{(certificate) => <Result {...certificate} />}</Answered>
      )}
    </Page>
  );
}

function Result(certificate: VerifiedCertificate): ReactNode {
  const { status, credit, registration_number_ending: ending } = certificate;
  const [verdict, advice] = verdicts[status];
  const Icon = status === 'valid' ? BadgeCheck : BadgeX;
  const noCredit = certificate.withheld_credit ? 'None: already earned' : 'None';
  const facts = Object.entries({
    Holder: certificate.user_name,
    'Registration number': ending && `Ends in ${ending}`,
    Activity: certificate.title,
    Kind: activityKindLabels[certificate.kind],
    Date: formatDay(certificate.complete_date),
    Credit: credit ? formatCredit(credit) : noCredit,
    'Accreditation number': certificate.accreditation_number,
    Provider: certificate.provider,
    "Provider's accreditation number": certificate.provider_accreditation_number,
    'Serial number': certificate.serial_number,
  }).filter(([, value]) => value);

  return (
    <section className={styles.result} data-valid={status === 'valid'}>
      <header>
        <Icon size={44} strokeWidth={1.75} />
        <h2>{verdict}</h2>
        <p>{advice}</p>
      </header>
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
