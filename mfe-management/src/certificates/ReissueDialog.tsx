import { reissueCertificate, reissueWebinarCertificates } from '@vetportal/contract/certificates';
import { maxLength } from '@vetportal/contract/limits';
import { CreditFields, creditFormValues } from '@vetportal/shared-ui/certificate';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { FieldRow, Form, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useChange } from './api';
import type { Correction } from './CertificateCard';

export function ReissueDialog(props: Correction & { onClose: () => void }): ReactNode {
  const { certificate, wholeWebinar, onClose } = props;
  const { user_name, complete_date, title, speaker, serial_number: serial } = certificate;
  const reissueOne = useChange(reissueCertificate);
  const reissueAll = useChange(reissueWebinarCertificates);
  const form = useForm({
    schema: reissueCertificate.body,
    initialValues: { user_name, complete_date, title, speaker, ...creditFormValues(certificate) },
    async onSubmit(body) {
      const { user_name, complete_date, ...shared } = body;
      await (wholeWebinar
        ? reissueAll.mutateAsync({ params: { id: certificate.activity_id }, body: shared })
        : reissueOne.mutateAsync({ params: { id: certificate.certificate_id }, body }));
      onClose();
    },
  });

  return (
    <Dialog
      title={wholeWebinar ? 'Issue again for the whole webinar' : `Issue ${serial} again`}
      width={600}
      fullOnPhone
      onClose={onClose}
    >
      <Notice>
        {wholeWebinar
          ? 'Each valid certificate is replaced by one with these details and a new serial number. Names and dates stay. Holders are told by mail. The webinar itself gets these details too.'
          : 'It is replaced by one with these details and a new serial number. The holder is told by mail.'}
      </Notice>
      <Form form={form}>
        {!wholeWebinar && (
          <FieldRow>
            <TextField name="user_name" label="Name" maxLength={maxLength.personName} />
            <TextField name="complete_date" label="Date" type="date" />
          </FieldRow>
        )}
        <TextField name="title" label="Title" maxLength={maxLength.title} />
        {certificate.kind === 'webinar' && (
          <TextField name="speaker" label="Speaker" maxLength={maxLength.personName} optional />
        )}
        <CreditFields />
        <SubmitOrCancel onCancel={onClose}>Issue again</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
