import * as calls from '@vetportal/contract/webinars-attendance';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { findWebinar } from '../finding';
import { allAttendees, attendeePage } from './attendees';
import { chooseRule, correctByHand } from './deciding';
import { importReport, participantsIn } from './importing';

export function attendanceRoutes(api: Api, platform: Platform): void {
  const { db, audit } = platform;

  api.handle(calls.importAttendance, {
    async prepare({ body, attachments }) {
      await findWebinar(db, body.webinar_id);
      return participantsIn(attachments.get('file')?.content);
    },
    run: ({ tx, caller, body: { webinar_id: id, preview, revision } }, participants) =>
      importReport(tx, platform, caller, { id, participants, preview, revision }),
  });

  api.handle(calls.listAttendees, async ({ query, body }) => {
    const { id } = await findWebinar(db, body.webinar_id);
    return attendeePage(db, id, { page: query.page, search: body.search });
  });

  api.handle(calls.exportAttendees, async ({ caller, params }) => {
    const { id, title } = await findWebinar(db, params.id);
    await audit(db, caller, 'Exported attendees', title);
    return allAttendees(db, id);
  });

  api.handle(calls.correctAttendance, async ({ tx, caller, body }) => {
    await correctByHand(tx, platform, caller, {
      webinarId: body.webinar_id,
      accountId: body.user_id,
      correctedTo: body.attended,
    });
    return { message: 'Attendance corrected' };
  });

  api.handle(calls.setAttendanceRule, async ({ tx, caller, body }) => {
    await chooseRule(
      tx,
      platform,
      caller,
      body.webinar_id,
      {
        attendanceBy: body.attendance_by,
        attendanceShare: body.attendance_share,
      },
      body.revision,
    );
    return { message: 'Attendance rule saved' };
  });
}
