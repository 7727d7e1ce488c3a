import * as calls from '@vetportal/contract/authoring';
import { assignCourseSpeaker } from '@vetportal/contract/speakers';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { useUploadAction } from '@vetportal/shared-ui/upload';

export const useCourse = (id?: number) =>
  useAnswer(calls.readCourse, id === undefined ? null : { params: { id } });

export const useCreateCourse = () =>
  useUploadAction(calls.createCourse, withSuccessAlert('Course created successfully!'));

export const useEditCourse = () =>
  useUploadAction(calls.editCourse, withSuccessAlert('Course edited successfully!'));

export const useAssignSpeaker = () =>
  useAction(assignCourseSpeaker, {
    success: ({ message }) => message,
    seconds: 5,
    invalidates: [calls.readCourse, calls.listCourses],
  });
