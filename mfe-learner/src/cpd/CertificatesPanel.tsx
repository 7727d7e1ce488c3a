import {
  activityKindLabels,
  openCertificate,
  type ListedCertificate,
} from '@vetportal/contract/certificates';
import { creditWithheldMessage } from '@vetportal/contract/credit';
import { useApi } from '@vetportal/module-kit';
import { CertificateButton, StatusChip } from '@vetportal/shared-ui/certificate';
import { formatDay } from '@vetportal/shared-ui/format';
import { EmptyState, LinkButton, Panel } from '@vetportal/shared-ui/page';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { RecordEntry } from './RecordEntry';
import styles from './Record.module.css';

interface Props {
  certificates: ListedCertificate[];
  /** Whether a period is chosen. */
  isFiltered: boolean;
}

export function CertificatesPanel({ certificates, isFiltered }: Props): ReactNode {
  return (
    <Panel title="Certificates">
      {certificates.length > 0 ? (
        <ul className={styles.entries}>
          {certificates.map((certificate) => (
            <CertificateEntry key={certificate.certificate_id} {...certificate} />
          ))}
        </ul>
      ) : (
        <EmptyState
          compact
          icon={Award}
          title={isFiltered ? 'No certificates in this period' : 'No certificates yet'}
          hint="Finish a course or attend a webinar, and its certificate appears here."
          action={<LinkButton to="/courses">Browse courses</LinkButton>}
        />
      )}
    </Panel>
  );
}

function CertificateEntry(certificate: ListedCertificate): ReactNode {
  const { certificate_id: id, title, status, reason } = certificate;
  const { registration_number: number, withheld_credit: withheldCredit } = certificate;
  const api = useApi();
  const { pathname, search } = new URL(certificate.verify_url);
  const actions = (
    <>
      <CertificateButton size="small" load={() => api(openCertificate, { params: { id } })}>
        Download
      </CertificateButton>
      <LinkButton size="small" type="link" to={pathname + search}>
        Public page
      </LinkButton>
    </>
  );
  return (
    <RecordEntry
      title={title}
      details={[
        formatDay(certificate.complete_date),
        activityKindLabels[certificate.kind],
        certificate.serial_number,
        number && `Registration no. ${number}`,
      ]}
      credit={certificate.credit}
      statusChip={status === 'valid' ? undefined : <StatusChip status={status} />}
      actions={status === 'valid' && actions}
    >
      {status === 'valid' && withheldCredit && <p>{creditWithheldMessage}</p>}
      {status === 'revoked' && <p>Not counted. Reason: {reason}</p>}
      {status === 'withdrawn' && (
        <p>Not counted, as you are no longer marked as having attended.</p>
      )}
    </RecordEntry>
  );
}
