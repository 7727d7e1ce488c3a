import {
  certificateStatusLabels,
  activityKindLabels,
  type AdminCertificate,
} from '@vetportal/contract/certificates';
import { Button } from '@vetportal/shared-ui/button';
import { CardGrid, ListControls, ListResults, useList } from '@vetportal/shared-ui/list';
import { Award, Settings, Target } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCertificates } from './api';
import { CertificateCard, type Correction } from './CertificateCard';
import { ReissueDialog } from './ReissueDialog';
import { RevokeDialog } from './RevokeDialog';
import { SettingsDialog } from './SettingsDialog';
import { TargetsDialog } from './TargetsDialog';

const filters = [
  { name: 'kind', label: 'Kind', options: Object.values(activityKindLabels) },
  { name: 'status', label: 'Status', options: Object.values(certificateStatusLabels) },
];

/** The latest version of the certificate in `rows`, or its replacement. Falls back to itself. */
function findLatestCertificate(
  certificate: AdminCertificate,
  rows: AdminCertificate[] = [],
): AdminCertificate {
  const { email, kind, activity_id } = certificate;
  const isLatest = (row: AdminCertificate) =>
    row.email === email &&
    row.kind === kind &&
    row.activity_id === activity_id &&
    row.status !== 'replaced';
  return rows.find(isLatest) ?? certificate;
}

export default function CertificatesTab(): ReactNode {
  const list = useList();
  const certificates = useCertificates(list);
  const [correction, setCorrection] = useState<Correction>();
  const [dialog, setDialog] = useState<'settings' | 'targets'>();
  const close = () => {
    setCorrection(undefined);
    setDialog(undefined);
  };

  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search name, e-mail, title or serial number..."
        filters={filters}
        actions={
          <>
            <Button icon={<Settings size={18} />} onClick={() => setDialog('settings')}>
              Certificate settings
            </Button>
            <Button icon={<Target size={18} />} onClick={() => setDialog('targets')}>
              CPD targets
            </Button>
          </>
        }
      />
      <ListResults
        list={list}
        noun="certificate"
        query={certificates}
        empty={{
          icon: Award,
          title: 'No data found',
          hint: 'A certificate is issued when a vet finishes a course or attends a webinar.',
        }}
      >
        {(rows) => (
          <CardGrid>
            {rows.map((row) => (
              <CertificateCard
                key={row.certificate_id}
                certificate={row}
                onCorrect={setCorrection}
              />
            ))}
          </CardGrid>
        )}
      </ListResults>
      {correction?.action === 'reissue' && (
        <ReissueDialog
          {...correction}
          certificate={findLatestCertificate(correction.certificate, certificates.data?.results)}
          onClose={close}
        />
      )}
      {correction?.action === 'revoke' && <RevokeDialog {...correction} onClose={close} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
      {dialog === 'targets' && <TargetsDialog onClose={close} />}
    </>
  );
}
