import { maxLength } from '@vetportal/contract/limits';
import { addAdmin } from '@vetportal/contract/management';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { useAddAdmin } from '../users/api';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const add = useAddAdmin();
  const form = useForm({
    schema: addAdmin.body,
    initialValues: { email: '', full_name: '', countries: [] },
    async onSubmit(body) {
      await add.mutateAsync({ body });
      onClose();
    },
  });

  return (
    <Dialog title="Invite Admin" onClose={onClose}>
      <p>They get a mail that says how to log in, and can then do all that you can.</p>
      <Form form={form}>
        <TextField name="email" label="Email" type="email" maxLength={maxLength.email} autoFocus />
        <TextField name="full_name" label="Name" optional maxLength={maxLength.personName} />
        <SubmitOrCancel onCancel={onClose}>Send invitation</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
