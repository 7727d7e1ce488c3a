import {
  certificatesIssuedMessage,
  correctWebinarCredit,
  type AdminWebinar,
} from '@vetportal/contract/webinars-admin';
import { useAction } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { CreditFields, CreditLine, toCreditFormValues } from '@vetportal/shared-ui/certificate';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useEditForm } from '@vetportal/shared-ui/form';
import { LinkButton, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function CreditDialog({ webinar, onClose }: Props): ReactNode {
  return (
    <Dialog title="Correct credit" width={600} onClose={onClose}>
      {webinar.has_certificates ? (
        <ReissueAdvice webinar={webinar} />
      ) : (
        <CreditForm webinar={webinar} onClose={onClose} />
      )}
    </Dialog>
  );
}

function ReissueAdvice({ webinar }: Pick<Props, 'webinar'>): ReactNode {
  const search = new URLSearchParams({ q: webinar.webinar_title });
  return (
    <>
      <CreditLine {...webinar} />
      <Notice>{certificatesIssuedMessage}</Notice>
      <DialogActions>
        <LinkButton type="primary" to={`/management?tab=certificates&${search}`}>
          Find its certificates
        </LinkButton>
      </DialogActions>
    </>
  );
}

function CreditForm({ webinar, onClose }: Props): ReactNode {
  const correct = useAction(correctWebinarCredit, withServerMessage);
  const form = useEditForm({
    schema: correctWebinarCredit.body,
    saved: webinar,
    toValues: (saved) => ({ webinar_id: saved.webinar_id, ...toCreditFormValues(saved) }),
    describe: (saved) => ({
      'CPD credit': saved.credit,
      'Accreditation number': saved.accreditation_number,
    }),
    sharesRevision: true,
    async onSubmit(body, { revision }) {
      await correct.mutateAsync({ body: { ...body, revision } });
      onClose();
    },
  });
  return (
    <Form form={form}>
      <p>No certificate has been issued yet, so every one will have these details.</p>
      <CreditFields />
      <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
    </Form>
  );
}
