import { createCategory, type Category } from '@vetportal/contract/categories';
import { maxLength } from '@vetportal/contract/limits';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, SubmitButton, TextField, useForm } from '@vetportal/shared-ui/form';
import { Button } from 'antd';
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
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <SubmitButton>Save</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
