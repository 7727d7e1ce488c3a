import type { AuthoredCourse } from '@vetportal/contract/authoring';
import type { AuthoredChapter, AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { lazy } from '@vetportal/module-kit';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Suspense, type ReactNode } from 'react';
import { EditQuizDialog } from '../quiz-editor/EditQuizDialog';
import { NewQuizDialog } from '../quiz-editor/NewQuizDialog';
import { useCurriculum, useDeleteChapter, useDeleteLesson } from './api';
import { ChapterDialog } from './ChapterDialog';
import { LessonDialog } from './LessonDialog';
import { findChapter, findLesson } from './lookup';

const TextLessonDialog = lazy(() => import('../text-editor/TextLessonDialog'));

/** Which dialog is open. If the chapter or lesson to edit is omitted, the dialog adds one. */
export type CurriculumTask =
  | { kind: 'chapter'; chapter?: AuthoredChapter }
  | { kind: 'lesson' | 'text' | 'quiz'; chapter: AuthoredChapter; lesson?: AuthoredLesson }
  | DeleteTask;

interface DeleteTask {
  kind: 'delete';
  chapter: AuthoredChapter;
  /** If omitted, the whole chapter is deleted. */
  lesson?: AuthoredLesson;
}

interface Props<T> {
  course: AuthoredCourse;
  task: T;
  onClose: () => void;
}

/** Refreshes the task's chapter and lesson from `chapters`. A deleted one keeps its old data. */
function withLatestData(
  task: CurriculumTask,
  chapters: AuthoredChapter[] | undefined,
): CurriculumTask {
  if (!task.chapter) return task;
  const chapter = findChapter(chapters, task.chapter.course_level1_id) ?? task.chapter;
  if (task.kind === 'chapter') return { ...task, chapter };
  const lesson = findLesson(chapters, task.lesson?.course_level2_id) ?? task.lesson;
  return { ...task, chapter, lesson };
}

export function TaskDialog({
  course,
  task: initialTask,
  onClose,
}: Props<CurriculumTask>): ReactNode {
  const { course_id } = course;
  const task = withLatestData(initialTask, useCurriculum(course_id).data);
  if (task.kind === 'delete') return <ConfirmDelete {...{ course, task, onClose }} />;
  if (task.kind === 'chapter') {
    return <ChapterDialog courseId={course_id} chapter={task.chapter} onClose={onClose} />;
  }
  const chapterKey = { course_id, course_level1_id: task.chapter.course_level1_id };
  if (task.kind === 'text') {
    return (
      <Suspense>
        <TextLessonDialog chapterKey={chapterKey} lesson={task.lesson} onClose={onClose} />
      </Suspense>
    );
  }
  if (task.kind === 'lesson') {
    return <LessonDialog chapterKey={chapterKey} lesson={task.lesson} onClose={onClose} />;
  }
  return task.lesson ? (
    <EditQuizDialog savedQuiz={task.lesson} onClose={onClose} />
  ) : (
    <NewQuizDialog chapterKey={chapterKey} onClose={onClose} />
  );
}

function ConfirmDelete({
  course,
  task: { chapter, lesson },
  onClose,
}: Props<DeleteTask>): ReactNode {
  const deleteChapter = useDeleteChapter();
  const deleteLesson = useDeleteLesson();
  const deletedLessonCount = lesson ? 1 : chapter.lessons.length;
  const remove = (revision?: number) =>
    lesson
      ? deleteLesson.mutateAsync({ params: { id: lesson.course_level2_id }, query: { revision } })
      : deleteChapter.mutateAsync({
          params: { id: chapter.course_level1_id },
          query: { overall_revision: revision },
        });

  return (
    <Confirm
      danger
      question="Confirm delete?"
      revision={lesson ? lesson.revision : chapter.overall_revision}
      onYes={remove}
      onClose={onClose}
    >
      <p>
        <strong>{(lesson ?? chapter).content_name}</strong>
        {!lesson &&
          deletedLessonCount > 0 &&
          ` and its ${pluralize(deletedLessonCount, 'lesson')}`}{' '}
        will be deleted for good.
      </p>
      {deletedLessonCount > 0 && course.enrolled_count > 0 && (
        <p>
          Vets lose their progress and grades in it.{' '}
          {deletedLessonCount < course.lesson_count
            ? 'Anyone who has done all the other lessons finishes the course, and gets the certificate.'
            : 'They will have no lessons left to take.'}
        </p>
      )}
    </Confirm>
  );
}
