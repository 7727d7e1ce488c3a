import { supersededEmailMessage, type FailedEmail } from '@vetportal/contract/failed-mail';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatDateTime } from '@vetportal/shared-ui/format';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { Clock, Mail, MailX, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDiscardEmail, useResendEmail } from './api';

export function FailedEmailCard({ email }: { email: FailedEmail }): ReactNode {
  const { id, to, subject, failed_at: failedAt, reason, overtaken } = email;
  const resend = useResendEmail();
  const discard = useDiscardEmail();
  const [discarding, setDiscarding] = useState(false);

  return (
    <Card
      title={subject}
      footer={
        <>
          <Button
            disabled={overtaken}
            loading={resend.isPending}
            onClick={() => {
              resend.mutate({ params: { id } });
            }}
          >
            Send again
          </Button>
          <Button
            type="text"
            danger
            onClick={() => {
              setDiscarding(true);
            }}
          >
            Discard
          </Button>
        </>
      }
    >
      <CardMeta icon={Mail}>{to}</CardMeta>
      <CardMeta icon={Clock}>Last tried {formatDateTime(failedAt)}</CardMeta>
      <CardMeta icon={TriangleAlert}>{reason}</CardMeta>
      {overtaken && <CardMeta icon={MailX}>{supersededEmailMessage}</CardMeta>}
      {discarding && (
        <Confirm
          danger
          question="Do you want to discard this mail?"
          onYes={() => discard.mutateAsync({ params: { id } })}
          onClose={() => {
            setDiscarding(false);
          }}
        >
          <p>{to} will never receive it.</p>
        </Confirm>
      )}
    </Card>
  );
}
