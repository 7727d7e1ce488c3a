import * as calls from '@vetportal/contract/webinars-attendance';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { requireWebinar } from '../find-webinar';
import { loadWebinarScope, lockWebinarScope } from '../scope';
import { loadAllAttendees, loadAttendeePage } from './attendees';
import { updateAttendanceRule, overrideAttendance } from './rules';
import { importReport, readUploadedReport } from './import-report';
import { getSharedCountries, lockCorrectionScope, lockImportScope } from './scope';

export function attendanceRoutes(api: Api, platform: Platform): void {
  const { db, audit } = platform;

  api.handle(
    calls.importAttendance,
    {
      async prepare({ body, attachments }) {
        const webinar = await requireWebinar(db, body.webinar_id);
        return readUploadedReport(webinar, attachments.get('file')?.content, body.time_zone);
      },
      run: ({ tx, caller, body }, report) => importReport(tx, platform, caller, body, report),
    },
    { scope: ({ caller, body }, tx) => lockImportScope(tx, caller, body) },
  );

  api.handle(
    calls.listAttendees,
    async ({ caller, query, body }) => {
      const { id } = await requireWebinar(db, body.webinar_id);
      return loadAttendeePage(db, caller, id, {
        page: query.page,
        search: body.search,
        allVets: body.all_vets,
      });
    },
    { scope: ({ body }) => loadWebinarScope(db, body.webinar_id) },
  );

  api.handle(
    calls.exportAttendees,
    async ({ caller, params }) => {
      const { id, title, countries } = await requireWebinar(db, params.id);
      const actor = { ...caller, affectedCountries: getSharedCountries(caller, countries) };
      await audit(db, actor, 'Exported attendees', title);
      return loadAllAttendees(db, caller, id);
    },
    { scope: ({ params }) => loadWebinarScope(db, params.id) },
  );

  api.handle(
    calls.correctAttendance,
    async ({ tx, caller, body }) => {
      await overrideAttendance(tx, platform, caller, {
        webinarId: body.webinar_id,
        accountId: body.user_id,
        correctedTo: body.attended,
      });
      return { message: 'Attendance corrected' };
    },
    { scope: ({ caller, body }, tx) => lockCorrectionScope(tx, caller, body) },
  );

  api.handle(
    calls.setAttendanceRule,
    async ({ tx, caller, body }) => {
      await updateAttendanceRule(
        tx,
        platform,
        caller,
        body.webinar_id,
        {
          attendanceBy: body.attendance_by,
          attendanceShare: body.attendance_share,
          evaluationRequired: body.evaluation_required,
        },
        body.revision,
      );
      return { message: 'Attendance rule saved' };
    },
    { scope: ({ body }, tx) => lockWebinarScope(tx, body.webinar_id) },
  );
}
