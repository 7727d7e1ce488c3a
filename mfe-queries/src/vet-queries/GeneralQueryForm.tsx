import { askGeneralQuery } from '@vetportal/contract/queries';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { CancelButton, Form, SelectField, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { QueryTextField } from '../ask/QueryTextField';
import { useAskQuery, useMenus } from './api';

interface Props {
  submitLabel: string;
  onDone: () => void;
  onCancel?: () => void;
}

export function GeneralQueryForm({ submitLabel, onDone, onCancel }: Props): ReactNode {
  const ask = useAskQuery();
  const menus = useMenus();
  const categories = menus.data?.category.map(({ value }) => value) ?? [];
  const form = useForm({
    schema: askGeneralQuery.body,
    initialValues: { query_text: '', query_category: '' },
    async onSubmit(body) {
      await ask.mutateAsync({ body }).catch((error: Error) => {
        error.message = `Failed to add query. ${error.message}`;
        throw error;
      });
      onDone();
    },
  });

  return (
    <Form form={form}>
      <QueryTextField />
      <SelectField
        name="query_category"
        label="Category"
        optional
        hint={menus.error && `Failed to fetch the categories. ${menus.error.message}`}
        options={[{ value: '', label: 'None' }, ...categories]}
      />
      <DialogActions>
        {onCancel && <CancelButton onCancel={onCancel} />}
        <SubmitButton>{submitLabel}</SubmitButton>
      </DialogActions>
    </Form>
  );
}
