import { maxLength } from '@vetportal/contract/limits';
import { addAdmin, changeAdminRole } from '@vetportal/contract/management';
import type { Role } from '@vetportal/contract/permissions';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { useAddAdmin } from './api';
import { RoleFields } from './RoleFields';

// The form requires a role, because the call would make a master admin of one that was overlooked.
const schema = addAdmin.body
  .pick(['email', 'full_name'])
  .concat(changeAdminRole.body.pick(['role', 'countries']));

const initialValues = { email: '', full_name: '', role: '' as Role | '', countries: [] };

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const add = useAddAdmin();
  const form = useForm({
    schema,
    initialValues,
    async onSubmit(body) {
      await add.mutateAsync({ body });
      onClose();
    },
  });

  return (
    <Dialog title="Invite Admin" onClose={onClose}>
      <p>They get a mail that names their role, and says how to log in.</p>
      <Form form={form}>
        <TextField name="email" label="Email" type="email" maxLength={maxLength.email} autoFocus />
        <TextField name="full_name" label="Name" optional maxLength={maxLength.personName} />
        <RoleFields role={form.values.role} />
        <SubmitOrCancel onCancel={onClose}>Send invitation</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
