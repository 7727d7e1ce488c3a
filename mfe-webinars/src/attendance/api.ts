import * as calls from '@vetportal/contract/webinars-attendance';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { confirmedInDialog } from '../admin/api';

export const useAttendees = (webinar_id: number, { page, search }: List) =>
  useAnswer(calls.listAttendees, { query: { page }, body: { webinar_id, search } });

export const usePreviewReport = () =>
  useAction(calls.importAttendance, { inlineFailure: true, changes: [] });

export const useConfirmReport = () =>
  useAction(calls.importAttendance, { ...confirmedInDialog, success: 'Attendance confirmed' });

export const useCorrectAttendance = () => useAction(calls.correctAttendance, confirmedInDialog);

export const useSetRule = () => useAction(calls.setAttendanceRule, confirmedInDialog);
