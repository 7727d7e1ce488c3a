import { pictureFields, textLessonLimits } from '@vetportal/contract/text-lessons';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { FileField } from '@vetportal/shared-ui/upload';
import { Form, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';

const schema = pictureFields.test(
  'file',
  (values, { createError }) =>
    Boolean((values as { picture?: unknown }).picture) ||
    createError({ path: 'picture', message: 'Choose a picture' }),
);

interface Props {
  onAdd: (file: File, alt: string) => void;
  onClose: () => void;
}

export function PictureDialog({ onAdd, onClose }: Props): ReactNode {
  const form = useForm({
    schema,
    initialValues: { picture: null as File | null, alt: '' },
    onSubmit({ alt }, { values: { picture } }) {
      if (picture) onAdd(picture, alt);
      onClose();
      return Promise.resolve();
    },
  });
  return (
    <Dialog title="Add a picture" onClose={onClose}>
      <Form form={form}>
        <FileField name="picture" label="Picture" kinds={['image']} />
        <TextField
          name="alt"
          label="Description"
          hint="For those who cannot see it, and for search"
          maxLength={textLessonLimits.alt}
        />
        <SubmitOrCancel onCancel={onClose}>Add</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
