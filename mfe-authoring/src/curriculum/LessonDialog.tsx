import { lessonFields, type AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { fileKindOf, fileLessonTypes, type FileLessonType } from '@vetportal/contract/curriculum';
import { maxLength } from '@vetportal/contract/limits';
import { Form, SelectField, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import { FileField, UploadProgress } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { useSaveLesson } from './api';
import { CaptionsField } from './CaptionsField';
import { EditDialog } from './EditDialog';
import { findLesson, type InChapter } from './places';
import { useRevision } from './use-revision';

interface Props {
  place: InChapter;
  lesson?: AuthoredLesson;
  onClose: () => void;
}

/** Edits a video, audio or PDF `lesson`, or without one adds a lesson. */
export function LessonDialog({ place, lesson, onClose }: Props): ReactNode {
  const id = lesson?.course_level2_id;
  const save = useSaveLesson(lesson ? 'edited' : 'created');
  const withRevision = useRevision(place.course_id, (chapters) => {
    const saved = findLesson(chapters, id);
    return (
      saved && { revision: saved.revision, words: `“${saved.content_name}” (${saved.file_type})` }
    );
  });
  const form = useForm({
    schema: lessonFields,
    initialValues: {
      content_name: lesson?.content_name ?? '',
      file_type: (lesson?.file_type ?? 'Video') as FileLessonType,
      file_url: null as File | null,
      captions: null as File | null,
      is_captions_deleted: false,
    },
    async onSubmit(fields, { values: { file_url, captions, is_captions_deleted } }) {
      if (!file_url && !keptFile) {
        form.setFieldError('file_url', 'A lesson needs a file');
        return;
      }
      await withRevision((revision) =>
        save.mutateAsync({
          body: {
            data: { ...fields, ...place, course_level2_id: id, revision },
            is_file_updated: Boolean(file_url),
            is_captions_deleted,
          },
          files: { file_url, captions },
        }),
      );
      onClose();
    },
  });
  const { file_type: type, content_name: name } = form.values;
  const keptFile: string | null = lesson?.file_type === type ? lesson.sas_file_path : null;

  return (
    <EditDialog
      title={lesson ? 'Edit lesson' : 'Add lesson'}
      width={560}
      unsaved={form.dirty}
      onClose={onClose}
    >
      <Form form={form}>
        <TextField
          name="content_name"
          label="Lesson name"
          maxLength={maxLength.lessonName}
          disabled={form.isSubmitting}
          autoFocus
        />
        <SelectField
          name="file_type"
          label="Lesson type"
          options={fileLessonTypes}
          disabled={form.isSubmitting}
          onChange={({ target }) => {
            const file_type = target.value as FileLessonType;
            void form.setValues({ ...form.values, file_type, file_url: null, captions: null });
          }}
        />
        <FileField
          key={type}
          name="file_url"
          label="Lesson file"
          kinds={[fileKindOf[type]]}
          existing={keptFile}
          disabled={form.isSubmitting}
          onChange={(file) => {
            if (!file || name) return;
            const suggestion = file.name.replace(/\.\w+$/, '');
            void form.setValues({ ...form.values, file_url: file, content_name: suggestion });
          }}
        />
        {type !== 'Reading Material' && <CaptionsField saved={Boolean(lesson?.has_captions)} />}
        <UploadProgress upload={save} />
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </EditDialog>
  );
}
