import * as calls from '@vetportal/contract/authoring-quiz';
import { useAction } from '@vetportal/module-kit';
import { useUploadAction } from '@vetportal/shared-ui/upload';
import { changeConfirmedWith } from '../curriculum/api';

export const useCreateQuiz = () =>
  useUploadAction(calls.saveQuiz, changeConfirmedWith('Quiz created successfully!'));

export const useRenameQuiz = () =>
  useAction(calls.renameQuiz, changeConfirmedWith('Quiz name changed successfully!'));

export const useAddQuestion = () =>
  useUploadAction(calls.addQuestion, changeConfirmedWith('Question added successfully!'));

export const useAddQuestions = () =>
  useAction(calls.addQuestions, changeConfirmedWith('Questions added successfully!'));

export const useEditQuestion = (reworded: boolean) =>
  useUploadAction(
    calls.editQuestion,
    changeConfirmedWith(`Question ${reworded ? 'name changed' : 'edited'} successfully!`),
  );

export const useDeleteQuestion = () =>
  useAction(calls.deleteQuestion, changeConfirmedWith('Question deleted successfully!'));

export const useAddOption = () =>
  useUploadAction(calls.addOption, changeConfirmedWith('Option added successfully!'));

export const useDeleteOption = () =>
  useAction(calls.deleteOption, changeConfirmedWith('Option deleted successfully!'));
