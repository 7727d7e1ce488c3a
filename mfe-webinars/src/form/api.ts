import { createWebinar, editWebinar } from '@vetportal/contract/webinars-admin';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { useUploadAction } from '@vetportal/shared-ui/upload';

export const useCreateWebinar = () =>
  useUploadAction(createWebinar, withSuccessAlert('Webinar created successfully!'));

export const useEditWebinar = () =>
  useUploadAction(editWebinar, withSuccessAlert('Webinar edited successfully!'));
