import {
  activityKindLabels,
  openCertificate,
  type AdminCertificate,
} from '@vetportal/contract/certificates';
import { formatCredit } from '@vetportal/contract/numbers';
import { useApi } from '@vetportal/module-kit';
import { CertificateButton, StatusChip } from '@vetportal/shared-ui/certificate';
import { formatDay } from '@vetportal/shared-ui/format';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { ActionMenu } from '@vetportal/shared-ui/menu';
import { BadgeCheck, Ban, BookOpen, CalendarDays, IdCard, Mail, Video } from 'lucide-react';
import type { ReactNode } from 'react';

/** The action that an admin chose from a certificate's menu. */
export interface Correction {
  action: 'reissue' | 'revoke';
  certificate: AdminCertificate;
  wholeWebinar: boolean;
}

interface Props {
  certificate: AdminCertificate;
  onCorrect: (correction: Correction) => void;
}

const menuItems = [
  { label: 'Issue again', action: 'reissue', wholeWebinar: false },
  { label: 'Issue again for the whole webinar', action: 'reissue', wholeWebinar: true },
  { label: 'Revoke', action: 'revoke', wholeWebinar: false },
  { label: 'Revoke for the whole webinar', action: 'revoke', wholeWebinar: true },
] as const;

export function CertificateCard({ certificate, onCorrect }: Props): ReactNode {
  const { certificate_id: id, serial_number: serial, kind, status, credit } = certificate;
  const { licence_expires_on: expiry, provider_accreditation_number: providerNumber } = certificate;
  const api = useApi();
  const actions = menuItems
    .filter(({ action, wholeWebinar }) =>
      status === 'valid'
        ? certificate.manages_whole_webinar || !wholeWebinar
        : status === 'revoked' && action === 'reissue' && !wholeWebinar,
    )
    .map(({ label, ...item }) => ({
      label,
      danger: item.action === 'revoke',
      onClick: () => {
        onCorrect({ ...item, certificate });
      },
    }));

  return (
    <Card
      eyebrow={`${serial} · ${activityKindLabels[kind]}`}
      title={certificate.user_name}
      corner={actions.length > 0 && <ActionMenu subject={serial} actions={actions} />}
      footer={
        <>
          <StatusChip status={status} />
          {status === 'valid' && (
            <CertificateButton
              size="small"
              type="link"
              load={() => api(openCertificate, { params: { id } })}
            >
              Download
            </CertificateButton>
          )}
        </>
      }
    >
      <CardMeta icon={Mail}>{certificate.email}</CardMeta>
      {certificate.registration_number && (
        <CardMeta icon={IdCard}>
          Registration no. {certificate.registration_number}
          {expiry && `, valid to ${formatDay(expiry)}`}
        </CardMeta>
      )}
      <CardMeta icon={kind === 'course' ? BookOpen : Video}>{certificate.title}</CardMeta>
      <CardMeta icon={CalendarDays}>
        {formatDay(certificate.complete_date)}
        {credit && ` · ${formatCredit(credit)}`}
        {certificate.withheld_credit && ' · Credit already earned'}
      </CardMeta>
      {providerNumber && <CardMeta icon={BadgeCheck}>Provider no. {providerNumber}</CardMeta>}
      {certificate.reason && <CardMeta icon={Ban}>{certificate.reason}</CardMeta>}
    </Card>
  );
}
