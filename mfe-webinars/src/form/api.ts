import { createWebinar, editWebinar } from '@vetportal/contract/webinars-admin';
import { useUploadAction } from '@vetportal/shared-ui/upload';

const inForm = { seconds: 5, inlineFailure: true };

export const useCreateWebinar = () =>
  useUploadAction(createWebinar, { ...inForm, success: 'Webinar created successfully!' });

export const useEditWebinar = () =>
  useUploadAction(editWebinar, { ...inForm, success: 'Webinar edited successfully!' });
