import type { Call } from '@vetportal/contract/call';
import { createCategory, type EditableCategory } from '@vetportal/contract/categories';
import { maxLength } from '@vetportal/contract/limits';
import { useAction } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { withSuccessAlert } from '../../primitives/action';
import { Dialog } from '../../primitives/dialog';
import { Form, SubmitOrCancel, TextField, useEditForm } from '../../primitives/form';

interface Props {
  title: string;
  /** The category to rename, as currently saved. */
  category?: EditableCategory;
  onSave: (name: string, revision?: number) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for a category's name, and closes once it is saved. */
export function CategoryDialog({ title, category, onSave, onClose }: Props): ReactNode {
  const form = useEditForm({
    schema: createCategory.body,
    saved: category,
    toValues: (saved) => ({ category_name: saved?.category_name ?? '' }),
    describe: (saved) => ({ 'Category name': saved.category_name }),
    async onSubmit({ category_name }, { revision }) {
      await onSave(category_name, revision);
      onClose();
    },
  });

  return (
    <Dialog title={title} onClose={onClose}>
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

interface NewCategoryProps {
  /** The call that lists the categories on this screen. It is refetched after creating one. */
  listCall: Call;
  onCreated?: (name: string) => unknown;
  onClose: () => void;
}

export function NewCategoryDialog({ listCall, onCreated, onClose }: NewCategoryProps): ReactNode {
  const create = useAction(createCategory, {
    ...withSuccessAlert('Category successfully created'),
    invalidates: [listCall],
  });
  async function save(category_name: string): Promise<void> {
    const created = await create.mutateAsync({ body: { category_name } });
    onCreated?.(created.category_name);
  }
  return <CategoryDialog title="New Category" onSave={save} onClose={onClose} />;
}
