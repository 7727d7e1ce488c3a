import { maxLength } from '@vetportal/contract/limits';
import { setOwnName } from '@vetportal/contract/own-account';
import { useAction, useHost } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Form, SubmitButton, TextField, useForm } from '@vetportal/shared-ui/form';
import { Page, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

export default function OwnNamePage(): ReactNode {
  const { login, refreshLogin } = useHost();
  const save = useAction(setOwnName, withServerMessage);
  const form = useForm({
    schema: setOwnName.body,
    initialValues: { full_name: login.account?.name ?? '' },
    async onSubmit(body) {
      await save.mutateAsync({ body });
      await refreshLogin();
    },
  });
  return (
    <Page width="narrow" title="Your name" lead={login.account?.email}>
      <Panel>
        <Form form={form} label="Your name">
          <TextField
            name="full_name"
            label="Name"
            autoComplete="name"
            maxLength={maxLength.personName}
          />
          <SubmitButton block>Save</SubmitButton>
        </Form>
      </Panel>
    </Page>
  );
}
