import {
  activityKindLabels,
  checkCertificate,
  type CertificateStatus,
  type VerifiedCertificate,
} from '@vetportal/contract/certificates';
import { formatCredit } from '@vetportal/contract/numbers';
import { useAnswer } from '@vetportal/module-kit';
import { When } from '@vetportal/module-kit/prerender';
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

  const notFound = (
    <EmptyState
      icon={SearchX}
      title="No certificate was found"
      hint="Scan the QR code on the certificate, or type the whole address printed at its foot."
    />
  );

  return (
    <Page title="Certificate check" width="narrow">
      {isUnknownCode ? (
        notFound
      ) : (
        <Answered query={checkQuery}>
          {(certificate) => (
            // In the page's HTML, an unknown code gives null.
            <When value={certificate} otherwise={notFound}>
              <Result {...certificate} />
            </When>
          )}
        </Answered>
      )}
    </Page>
  );
}

function Result(certificate: VerifiedCertificate): ReactNode {
  const { credit, registration_number_ending: ending } = certificate;
  const noCredit = (
    <When value={certificate.withheld_credit} otherwise="None">
      None: already earned
    </When>
  );
  const facts = (
    <dl>
      <Fact label="Holder" value={certificate.user_name} />
      <Fact label="Registration number" value={ending}>
        Ends in {ending}
      </Fact>
      <Fact label="Activity" value={certificate.title} />
      {Object.entries(activityKindLabels).map(([kind, label]) => (
        <When key={kind} value={certificate.kind} equals={kind}>
          <Fact label="Kind" value={label} />
        </When>
      ))}
      <Fact label="Date" value={formatDay(certificate.complete_date)} />
      <Fact label="Credit">
        <When value={credit} otherwise={noCredit}>
          {formatCredit}
        </When>
      </Fact>
      <Fact label="Accreditation number" value={certificate.accreditation_number} />
      <Fact label="Provider" value={certificate.provider} />
      <Fact
        label="Provider's accreditation number"
        value={certificate.provider_accreditation_number}
      />
      <Fact label="Serial number" value={certificate.serial_number} />
    </dl>
  );

  return Object.entries(verdicts).map(([status, [verdict, advice]]) => {
    const Icon = status === 'valid' ? BadgeCheck : BadgeX;
    return (
      <When key={status} value={certificate.status} equals={status}>
        <section className={styles.result} data-valid={status === 'valid'}>
          <header>
            <Icon size={44} strokeWidth={1.75} />
            <h2>{verdict}</h2>
            <p>{advice}</p>
          </header>
          {facts}
        </section>
      </When>
    );
  });
}

interface FactProps {
  label: string;
  /** The fact is left out if this is empty. */
  value?: string | null;
  children?: ReactNode;
}

function Fact({ label, value = label, children = value }: FactProps): ReactNode {
  return (
    <When value={value}>
      <div>
        <dt>{label}</dt>
        <dd>{children}</dd>
      </div>
    </When>
  );
}
