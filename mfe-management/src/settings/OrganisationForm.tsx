import { maxLength } from '@vetportal/contract/limits';
import { editOrganisation, type Organisation } from '@vetportal/contract/organisation';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardQuestion, leavesView } from '@vetportal/shared-ui/address';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, SubmitButton, TextField, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { useEditOrganisation } from './api';

export function OrganisationForm({ saved }: { saved: Organisation }): ReactNode {
  const edit = useEditOrganisation();
  const form = useForm({
    schema: editOrganisation.body,
    initialValues: saved,
    async onSubmit(body) {
      form.resetForm({ values: await edit.mutateAsync({ body }) });
    },
  });
  useLeaveGuard(form.dirty, discardQuestion, leavesView);

  return (
    <Form form={form} label="Organisation">
      <TextField
        name="name"
        label="Name"
        hint="Vets see it as the issuer of their certificates."
        maxLength={maxLength.title}
      />
      <TextField
        name="contact_address"
        label="Contact address"
        type="email"
        hint="The e-mail address that vets write to for help."
        maxLength={maxLength.email}
      />
      <DialogActions>
        <SubmitButton disabled={!form.dirty}>Save</SubmitButton>
      </DialogActions>
    </Form>
  );
}
