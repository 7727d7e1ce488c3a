import { chapterFields, type AuthoredChapter } from '@vetportal/contract/authoring-curriculum';
import { maxLength } from '@vetportal/contract/limits';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, TextField, useEditForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { useSaveChapter } from './api';

interface Props {
  courseId: number;
  chapter?: AuthoredChapter;
  onClose: () => void;
}

/** Renames `chapter`, or adds a chapter if none is given. */
export function ChapterDialog({ courseId, chapter, onClose }: Props): ReactNode {
  const id = chapter?.course_level1_id;
  const save = useSaveChapter(chapter ? 'edited' : 'created');
  const form = useEditForm({
    schema: chapterFields,
    saved: chapter,
    toValues: (saved) => ({ content_name: saved?.content_name ?? '' }),
    describe: (saved) => ({ 'Chapter name': saved.content_name }),
    async onSubmit(fields, { revision }) {
      await save.mutateAsync({
        body: { ...fields, course_id: courseId, course_level1_id: id, revision },
      });
      onClose();
    },
  });

  return (
    <Dialog title={chapter ? 'Edit chapter' : 'Add chapter'} onClose={onClose}>
      <Form form={form}>
        <TextField
          name="content_name"
          label="Chapter name"
          maxLength={maxLength.chapterName}
          autoFocus
        />
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
