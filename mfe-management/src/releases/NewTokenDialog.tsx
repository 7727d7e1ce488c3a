import { createReleaseToken, releaseTokenDays } from '@vetportal/contract/releases';
import { Button } from '@vetportal/shared-ui/button';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, SelectField, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import { pluralize, formatDate } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { useId, type ReactNode } from 'react';
import { useCreateToken } from './api';
import styles from './Releases.module.css';

const lifetimes = [1, 7, 30, releaseTokenDays.default, 180, releaseTokenDays.max].map((days) => ({
  value: String(days),
  label: pluralize(days, 'day'),
}));

export function NewTokenDialog({
  moduleNames,
  onClose,
}: {
  moduleNames: string[];
  onClose: () => void;
}): ReactNode {
  const datalistId = useId();
  const create = useCreateToken();
  const form = useForm({
    schema: createReleaseToken.body,
    initialValues: { module: '', label: '', expires_in_days: String(releaseTokenDays.default) },
    onSubmit: (body) => create.mutateAsync({ body }),
  });

  return (
    <Dialog title="New release token" onClose={onClose}>
      {create.data ? (
        <>
          <Notice tone="warning">Copy it now. It is not shown again.</Notice>
          <output className={styles.token} aria-label="Token">
            {create.data.token}
          </output>
          <p>
            The team sets it as VETPORTAL_TOKEN. It expires on {formatDate(create.data.expires_at)}.
          </p>
          <DialogActions>
            <Button type="primary" autoFocus onClick={onClose}>
              Done
            </Button>
          </DialogActions>
        </>
      ) : (
        <Form form={form}>
          <TextField
            name="module"
            label="Module"
            hint="The name of its folder. It may be a new one."
            list={datalistId}
            autoFocus
          />
          <datalist id={datalistId}>
            {moduleNames.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </datalist>
          <TextField
            name="label"
            label="Label"
            hint="Who will use it. Releases show this."
            maxLength={60}
          />
          <SelectField name="expires_in_days" label="Expires after" options={lifetimes} />
          <SubmitOrCancel onCancel={onClose}>Make token</SubmitOrCancel>
        </Form>
      )}
    </Dialog>
  );
}
