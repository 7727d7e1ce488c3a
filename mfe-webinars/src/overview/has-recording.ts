import { noRecording, type WebinarDetails } from '@vetportal/contract/webinars';

export const hasRecording = (webinar: WebinarDetails): boolean =>
  webinar.sas_recordedvideo_path !== noRecording;
