import {
  certificateStatusLabels,
  reissueCertificate,
  reissueWebinarCertificates,
} from '@vetportal/contract/certificates';
import { maxLength } from '@vetportal/contract/limits';
import { CreditFields, toCreditFormValues } from '@vetportal/shared-ui/certificate';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { FieldRow, Form, SubmitOrCancel, TextField, useEditForm } from '@vetportal/shared-ui/form';
import { formatDay } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useActionWithServerMessage } from './api';
import type { Correction } from './CertificateCard';

export function ReissueDialog(props: Correction & { onClose: () => void }): ReactNode {
  const { certificate, wholeWebinar, onClose } = props;
  const serial = certificate.serial_number;
  const reissueOne = useActionWithServerMessage(reissueCertificate);
  const reissueAll = useActionWithServerMessage(reissueWebinarCertificates);
  const form = useEditForm({
    schema: reissueCertificate.body,
    saved: certificate,
    toValues: ({ certificate_id, user_name, complete_date, title, speaker, ...saved }) => ({
      certificate_id,
      user_name,
      complete_date,
      title,
      speaker,
      registration_number: saved.registration_number,
      licence_expires_on: saved.licence_expires_on ?? '',
      ...toCreditFormValues({ ...saved, credit: saved.credit ?? saved.withheld_credit }),
    }),
    describe: (saved) => ({
      'Serial number': saved.serial_number,
      Status: [certificateStatusLabels[saved.status], saved.reason].filter(Boolean).join(': '),
      Name: saved.user_name,
      'Registration number': saved.registration_number,
      'Licence expiry date': saved.licence_expires_on && formatDay(saved.licence_expires_on),
      Date: formatDay(saved.complete_date),
      Title: saved.title,
      Speaker: saved.speaker,
      'CPD credit': saved.credit,
      'Accreditation number': saved.accreditation_number,
    }),
    async onSubmit(body, { values: { certificate_id }, revision }) {
      const { user_name, complete_date, registration_number, licence_expires_on, ...shared } = body;
      await (wholeWebinar
        ? reissueAll.mutateAsync({
            params: { id: certificate.activity_id },
            body: { ...shared, certificate_id, revision },
          })
        : reissueOne.mutateAsync({ params: { id: certificate_id }, body: { ...body, revision } }));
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
          ? 'Each valid certificate is replaced by one with these details and a new serial number. Names, registration numbers and dates stay. Holders are told by mail. The webinar itself gets these details too.'
          : `It is replaced by one with these details and a new serial number. The holder, ${certificate.email}, is told by mail.`}
      </Notice>
      <Form form={form}>
        {!wholeWebinar && (
          <>
            <FieldRow>
              <TextField name="user_name" label="Name" maxLength={maxLength.personName} />
              <TextField name="complete_date" label="Date" type="date" />
            </FieldRow>
            <FieldRow>
              <TextField
                name="registration_number"
                label="Registration number"
                maxLength={maxLength.registrationNumber}
                optional
              />
              <TextField
                name="licence_expires_on"
                label="Licence expiry date"
                type="date"
                optional
              />
            </FieldRow>
          </>
        )}
        <TextField name="title" label="Title" maxLength={maxLength.title} />
        {certificate.kind === 'webinar' && (
          <TextField name="speaker" label="Speaker" maxLength={maxLength.personName} optional />
        )}
        <CreditFields />
        {!wholeWebinar && certificate.withheld_credit && (
          <Notice>
            This credit is on another of the holder&apos;s certificates, so this one will carry
            none.
          </Notice>
        )}
        <SubmitOrCancel onCancel={onClose}>Issue again</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
