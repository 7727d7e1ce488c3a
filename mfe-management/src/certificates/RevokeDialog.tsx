import * as calls from '@vetportal/contract/certificates';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, TextAreaField, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { useActionWithServerMessage } from './api';
import type { Correction } from './CertificateCard';

export function RevokeDialog(props: Correction & { onClose: () => void }): ReactNode {
  const { certificate, wholeWebinar, onClose } = props;
  const call = wholeWebinar ? calls.revokeWebinarCertificates : calls.revokeCertificate;
  const revoke = useActionWithServerMessage(call);
  const form = useForm({
    schema: call.body,
    initialValues: { reason: '' },
    async onSubmit(body) {
      const id = wholeWebinar ? certificate.activity_id : certificate.certificate_id;
      await revoke.mutateAsync({ params: { id }, body });
      onClose();
    },
  });

  return (
    <Dialog
      title={wholeWebinar ? 'Revoke for the whole webinar' : `Revoke ${certificate.serial_number}`}
      onClose={onClose}
    >
      <p>
        {wholeWebinar
          ? 'Every certificate'
          : `The certificate of ${certificate.user_name} (${certificate.email})`}{' '}
        for <strong>{certificate.title}</strong> will stop counting, and will show as revoked to
        anyone who checks it.
      </p>
      <Form form={form}>
        <TextAreaField
          name="reason"
          label="Reason"
          hint="The holder is told by mail. The public page does not show it."
          maxLength={calls.maxReasonLength}
          autoFocus
        />
        <SubmitOrCancel onCancel={onClose} danger>
          Revoke
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
