import { lessonFields, type AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import {
  lessonFileKinds,
  fileLessonTypes,
  type FileLessonType,
} from '@vetportal/contract/curriculum';
import { maxLength } from '@vetportal/contract/limits';
import { Dialog } from '@vetportal/shared-ui/dialog';
import {
  describeFile,
  Form,
  SelectField,
  SubmitOrCancel,
  TextField,
  useEditForm,
} from '@vetportal/shared-ui/form';
import { FileField, UploadProgress } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { useSaveLesson } from './api';
import { CaptionsField } from './CaptionsField';
import type { ChapterKey } from './lookup';

const lessonFormSchema = lessonFields.test('file', (values, { createError }) => {
  const { file_url, file_type, savedType } = values as Record<string, unknown>;
  // The saved file can be reused only if the lesson's type is unchanged.
  if (file_url || file_type === savedType) return true;
  return createError({ path: 'file_url', message: 'A lesson needs a file' });
});

interface Props {
  chapterKey: ChapterKey;
  lesson?: AuthoredLesson;
  onClose: () => void;
}

/** Edits a video, audio or PDF `lesson`, or adds a lesson if none is given. */
export function LessonDialog({ chapterKey, lesson, onClose }: Props): ReactNode {
  const id = lesson?.course_level2_id;
  const save = useSaveLesson(lesson ? 'edited' : 'created');
  const form = useEditForm({
    schema: lessonFormSchema,
    saved: lesson,
    toValues: (saved) => ({
      content_name: saved?.content_name ?? '',
      file_type: (saved?.file_type ?? 'Video') as FileLessonType,
      savedType: saved?.file_type ?? '',
      file_url: null as File | null,
      captions: null as File | null,
      is_captions_deleted: false,
    }),
    describe: (saved) => ({
      'Lesson name': saved.content_name,
      'Lesson type': saved.file_type,
      'Lesson file': describeFile(saved.sas_file_path),
      Captions: saved.has_captions ? 'Added' : 'Removed',
    }),
    async onSubmit({ content_name, file_type }, { values, revision }) {
      const { file_url, captions, is_captions_deleted } = values;
      await save.mutateAsync({
        body: {
          data: { content_name, file_type, ...chapterKey, course_level2_id: id, revision },
          is_file_updated: Boolean(file_url),
          is_captions_deleted,
        },
        files: { file_url, captions },
      });
      onClose();
    },
  });
  const { file_type: type, content_name: name } = form.values;
  const existingFile: string | null = lesson?.file_type === type ? lesson.sas_file_path : null;

  return (
    <Dialog title={lesson ? 'Edit lesson' : 'Add lesson'} width={560} fullOnPhone onClose={onClose}>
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
          kinds={[lessonFileKinds[type]]}
          existing={existingFile}
          disabled={form.isSubmitting}
          onChange={(file) => {
            if (!file || name) return;
            const suggestion = file.name.replace(/\.\w+$/, '');
            void form.setValues({ ...form.values, file_url: file, content_name: suggestion });
          }}
        />
        {type !== 'Reading Material' && (
          <CaptionsField hasSavedCaptions={Boolean(lesson?.has_captions)} />
        )}
        <UploadProgress upload={save} />
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
