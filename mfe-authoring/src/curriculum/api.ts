import { listCourses, readCourse } from '@vetportal/contract/authoring';
import * as calls from '@vetportal/contract/authoring-curriculum';
import { readQuiz } from '@vetportal/contract/authoring-quiz';
import { readLessonText } from '@vetportal/contract/text-lessons';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { useUploadAction } from '@vetportal/shared-ui/upload';

const invalidates = [
  calls.readCurriculum,
  calls.readCaptions,
  readLessonText,
  readQuiz,
  readCourse,
  listCourses,
];

export const getCurriculumActionOptions = (success: string) => ({
  ...withSuccessAlert(success),
  invalidates,
});

export const useCurriculum = (id?: number) =>
  useAnswer(calls.readCurriculum, id === undefined ? null : { params: { id } });

export const useSaveChapter = (verb: 'created' | 'edited') =>
  useAction(calls.saveChapter, getCurriculumActionOptions(`Chapter ${verb} successfully!`));

export const useSaveLesson = (verb: 'created' | 'edited') =>
  useUploadAction(calls.saveLesson, getCurriculumActionOptions(`Lesson ${verb} successfully!`));

export const useDeleteChapter = () =>
  useAction(calls.deleteChapter, getCurriculumActionOptions('Chapter deleted successfully!'));

export const useDeleteLesson = () =>
  useAction(calls.deleteLesson, getCurriculumActionOptions('Lesson deleted successfully!'));

export const useMoveChapter = () => useAction(calls.moveChapter, { seconds: 5, invalidates });

export const useMoveLesson = () => useAction(calls.moveLesson, { seconds: 5, invalidates });
