import type { CollectionDeclaration } from '@vetportal/contract/data';
import { useAddRow, useEditRow, useRows, type RowOf } from '@vetportal/module-kit/data';
import type { ReactNode } from 'react';
import { withSuccessAlert } from '../action';
import { Dialog } from '../dialog';
import { Form, SubmitOrCancel } from '../form';
import { SchemaFields } from './SchemaFields';
import { useSchemaForm } from './use-schema-form';

export type Row = RowOf<CollectionDeclaration>;

/** Fetches the row by itself, because another person's edit may move it to another page. */
export function useLatestRow(collection: CollectionDeclaration, row: Row): Row {
  const latest = useRows(collection, { id: row.id }).data?.results[0];
  return latest && latest.revision > row.revision ? latest : row;
}

interface Props {
  collection: CollectionDeclaration;
  onClose: () => void;
}

export function AddRowDialog({ collection, onClose }: Props): ReactNode {
  const add = useAddRow(collection, withSuccessAlert('Row added'));
  const form = useSchemaForm({
    schema: collection.schema,
    onSubmit: (values) => add.mutateAsync(values as Row).then(onClose),
  });
  return <RowDialog title={`Add to ${collection.title}`} {...{ collection, form, onClose }} />;
}

export function EditRowDialog({ collection, row, onClose }: Props & { row: Row }): ReactNode {
  const edit = useEditRow(collection, withSuccessAlert('Row saved'));
  const form = useSchemaForm({
    schema: collection.schema,
    saved: useLatestRow(collection, row),
    onSubmit: (values, revision) =>
      edit.mutateAsync({ ...values, id: row.id, revision }).then(onClose),
  });
  return <RowDialog title="Edit row" {...{ collection, form, onClose }} />;
}

function RowDialog(
  props: Props & { title: string; form: ReturnType<typeof useSchemaForm> },
): ReactNode {
  const { title, collection, form, onClose } = props;
  return (
    <Dialog title={title} fullOnPhone onClose={onClose}>
      <Form form={form}>
        <SchemaFields schema={collection.schema} />
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
