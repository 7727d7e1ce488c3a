import { askGeneralQuery, listVetQueries } from '@vetportal/contract/queries';
import { useAction } from '@vetportal/module-kit';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { CancelButton, Form, SelectField, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { noPhotos, PhotoFields, toPhotoFiles } from '../ask/PhotoFields';
import { QueryTextField } from '../ask/QueryTextField';
import { toQueueing } from '../ask/queueing';
import { useMenus } from './api';

interface Props {
  submitLabel: string;
  onDone: () => void;
  onCancel?: () => void;
}

export function GeneralQueryForm({ submitLabel, onDone, onCancel }: Props): ReactNode {
  const ask = useAction(askGeneralQuery, {
    inlineFailure: true,
    invalidates: [listVetQueries],
    success: 'Query posted successfully',
    queue: toQueueing,
  });
  const menus = useMenus();
  const categories = menus.data?.category.map(({ value }) => value) ?? [];
  const form = useForm({
    schema: askGeneralQuery.body,
    initialValues: { query_text: '', query_category: '', ...noPhotos },
    async onSubmit(body, { values }) {
      await ask.mutateAsync({ body, files: toPhotoFiles(values) }).catch((error: Error) => {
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
      <PhotoFields />

      <DialogActions>
        {onCancel && <CancelButton onCancel={onCancel} />}
        <SubmitButton>{submitLabel}</SubmitButton>
      </DialogActions>
    </Form>
  );
}
