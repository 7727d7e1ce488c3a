import type { AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { maxLength } from '@vetportal/contract/limits';
import {
  readLessonText,
  saveTextLesson,
  textLessonFields,
  type LessonText,
} from '@vetportal/contract/text-lessons';
import { useAnswer } from '@vetportal/module-kit';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, TextField, useEditForm } from '@vetportal/shared-ui/form';
import { Answered } from '@vetportal/shared-ui/page';
import { UploadProgress, useUploadAction } from '@vetportal/shared-ui/upload';
import { useState, type ReactNode } from 'react';
import { getCurriculumActionOptions } from '../curriculum/api';
import type { ChapterKey } from '../curriculum/lookup';
import { RichTextField } from './RichTextField';

interface Props {
  chapterKey: ChapterKey;
  lesson?: AuthoredLesson;
  onClose: () => void;
}

export default function TextLessonDialog(props: Props): ReactNode {
  const { lesson, onClose } = props;
  const text = useAnswer(
    readLessonText,
    lesson ? { params: { id: lesson.course_level2_id } } : null,
  );
  return (
    <Dialog
      title={lesson ? 'Edit text lesson' : 'Add text lesson'}
      width={800}
      fullOnPhone
      onClose={onClose}
    >
      {lesson ? (
        <Answered query={text}>{(saved) => <TextLessonForm {...props} text={saved} />}</Answered>
      ) : (
        <TextLessonForm {...props} />
      )}
    </Dialog>
  );
}

function TextLessonForm({
  chapterKey,
  lesson,
  text,
  onClose,
}: Props & { text?: LessonText }): ReactNode {
  const save = useUploadAction(
    saveTextLesson,
    getCurriculumActionOptions(`Lesson ${lesson ? 'edited' : 'created'} successfully!`),
  );
  const [newPictures] = useState(() => new Map<string, File>());
  const form = useEditForm({
    schema: textLessonFields,
    // Both must have arrived before a newer revision counts.
    saved: lesson &&
      text && {
        ...text,
        name: lesson.content_name,
        revision: Math.min(lesson.revision, text.revision),
      },
    toValues: (saved) => ({ content_name: saved?.name ?? '', html: saved?.html ?? '' }),
    describe: (saved) => ({
      'Lesson name': saved.name,
      Text: new DOMParser().parseFromString(saved.html, 'text/html').body.textContent,
    }),
    async onSubmit(fields, { revision }) {
      const used = [...newPictures].filter(([name]) => fields.html.includes(`"${name}"`));
      await save.mutateAsync({
        body: {
          data: { ...fields, ...chapterKey, course_level2_id: lesson?.course_level2_id, revision },
        },
        files: Object.fromEntries(used),
      });
      onClose();
    },
  });
  return (
    <Form form={form}>
      <TextField
        name="content_name"
        label="Lesson name"
        maxLength={maxLength.lessonName}
        autoFocus
      />
      <RichTextField savedPictures={text?.pictures ?? []} newPictures={newPictures} />
      <UploadProgress upload={save} />
      <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
    </Form>
  );
}
