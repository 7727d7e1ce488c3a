import * as calls from '@vetportal/contract/webinars-attendance';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { findWebinar } from '../finding';
import { allAttendees, attendeePage } from './attendees';
import { chooseRule, correctByHand } from './deciding';
import { importReport } from './importing';

export function attendanceRoutes(api: Api, platform: Platform): void {
  const { db, audit } = platform;

  api.handle(calls.importAttendance, ({ caller, body, attachments }) =>
    importReport(platform, caller, {
      id: body.webinar_id,
      file: attachments.get('file')?.content,
      preview: body.preview,
    }),
  );

  api.handle(calls.listAttendees, async ({ query, body }) => {
    const { id } = await findWebinar(db, body.webinar_id);
    return attendeePage(db, id, { page: query.page, search: body.search });
  });

  api.handle(calls.exportAttendees, async ({ caller, params }) => {
    const { id, title } = await findWebinar(db, params.id);
    await audit(db, caller, 'Exported attendees', title);
    return allAttendees(db, id);
  });

  api.handle(calls.correctAttendance, async ({ caller, body }) => {
    await correctByHand(platform, caller, {
      webinarId: body.webinar_id,
      accountId: body.user_id,
      correctedTo: body.attended,
    });
    return { message: 'Attendance corrected' };
  });

  api.handle(calls.setAttendanceRule, async ({ caller, body }) => {
    await chooseRule(platform, caller, body.webinar_id, {
      attendanceBy: body.attendance_by,
      attendanceShare: body.attendance_share,
    });
    return { message: 'Attendance rule saved' };
  });
}
