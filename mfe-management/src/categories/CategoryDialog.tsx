import { createCategory, type Category } from '@vetportal/contract/categories';
import { maxLength } from '@vetportal/contract/limits';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { useCreateCategory, useRenameCategory } from './api';

/** Renames `category`, or without one creates a new one. */
export function CategoryDialog({
  category,
  onClose,
}: {
  category?: Category;
  onClose: () => void;
}): ReactNode {
  const create = useCreateCategory();
  const rename = useRenameCategory();
  const form = useForm({
    schema: createCategory.body,
    initialValues: { category_name: category?.category_name ?? '' },
    async onSubmit(body) {
      await (category
        ? rename.mutateAsync({
            body: { category_id: category.category_id, updated_category: body.category_name },
          })
        : create.mutateAsync({ body }));
      onClose();
    },
  });

  return (
    <Dialog title={category ? 'Edit category' : 'New Category'} onClose={onClose}>
      <Form form={form}>
        <TextField
          name="category_name"
          label="Category name"
          maxLength={maxLength.category}
          autoFocus
        />
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
