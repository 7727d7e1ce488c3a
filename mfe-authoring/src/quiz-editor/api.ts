import * as calls from '@vetportal/contract/authoring-quiz';
import { useAction } from '@vetportal/module-kit';
import { useUploadAction } from '@vetportal/shared-ui/upload';
import { getCurriculumActionOptions } from '../curriculum/api';

export const useCreateQuiz = () =>
  useUploadAction(calls.saveQuiz, getCurriculumActionOptions('Quiz created successfully!'));

export const useRenameQuiz = () =>
  useAction(calls.renameQuiz, getCurriculumActionOptions('Quiz name changed successfully!'));

export const useSetQuizDraw = () =>
  useAction(calls.setQuizDraw, getCurriculumActionOptions('Quiz edited successfully!'));

export const useAddQuestion = () =>
  useUploadAction(calls.addQuestion, getCurriculumActionOptions('Question added successfully!'));

export const useAddQuestions = () =>
  useAction(calls.addQuestions, getCurriculumActionOptions('Questions added successfully!'));

export const useEditQuestion = (isTextChanged: boolean) =>
  useUploadAction(
    calls.editQuestion,
    getCurriculumActionOptions(
      `Question ${isTextChanged ? 'name changed' : 'edited'} successfully!`,
    ),
  );

export const useDeleteQuestion = () =>
  useAction(calls.deleteQuestion, getCurriculumActionOptions('Question deleted successfully!'));

export const useAddOption = () =>
  useUploadAction(calls.addOption, getCurriculumActionOptions('Option added successfully!'));

export const useDeleteOption = () =>
  useAction(calls.deleteOption, getCurriculumActionOptions('Option deleted successfully!'));
