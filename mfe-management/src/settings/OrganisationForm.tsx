import { maxLength } from '@vetportal/contract/limits';
import { editOrganisation, type Organisation } from '@vetportal/contract/organisation';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardChangesPrompt, leavesView } from '@vetportal/shared-ui/navigation';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, SubmitButton, TextField, useEditForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { useEditOrganisation } from './api';

export function OrganisationForm({ saved }: { saved: Organisation }): ReactNode {
  const edit = useEditOrganisation();
  const form = useEditForm({
    schema: editOrganisation.body,
    saved,
    toValues: ({ name, contact_address }) => ({ name, contact_address }),
    describe: ({ name, contact_address }) => ({ Name: name, 'Contact address': contact_address }),
    onSubmit: (body, { revision }) => edit.mutateAsync({ body: { ...body, revision } }),
  });
  useLeaveGuard(form.dirty, discardChangesPrompt, leavesView);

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
