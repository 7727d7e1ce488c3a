import { reissueWebinarCertificates } from '@vetportal/contract/certificates';
import { assignWebinarSpeaker } from '@vetportal/contract/speakers';
import * as adminCalls from '@vetportal/contract/webinars-admin';
import { duplicateWebinar, makeRecordingCourse } from '@vetportal/contract/webinars-series';
import type { Db } from '../../platform/db/database';
import { toFilterOptions } from '../../platform/db/lists';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { saveAssignment, withNewCountries } from '../speakers';
import { loadAdminWebinar, loadAdminWebinarPage } from './admin-views';
import { correctWebinarAndReissue } from './attendance/reissue-certificates';
import { lockReissueScope } from './attendance/scope';
import { addWebinar, getDraftCountries, updateWebinar } from './authoring';
import { copyWebinar } from './copy-webinar';
import { correctCredit } from './correct-credit';
import { correctDetails, removeWebinar, setRecording } from './published-changes';
import { loadFilterMenus } from './filters';
import { lockWebinar } from './find-webinar';
import { findOrAddRecordingCourse } from './recording-course';
import { isWebinarInScope, loadWebinarScope, lockWebinarScope } from './scope';
import { webinarAssignments } from './tables';

const lockNamedWebinar = ({ body }: { body: { webinar_id: number } }, tx: Db) =>
  lockWebinarScope(tx, body.webinar_id);

export function adminRoutes(api: Api, platform: Platform): void {
  api.handle(
    adminCalls.adminWebinarMenus,
    async ({ caller }) => {
      const menus = await loadFilterMenus(platform.db, isWebinarInScope(caller));
      const countryOptions = toFilterOptions(caller.adminCountries);
      return {
        ...menus,
        webinar_country: countryOptions,
        country: countryOptions,
        category: menus.webinar_category,
        species: menus.webinar_species,
        language: menus.webinar_language,
        server_time: platform.clock.now().toISOString(),
      };
    },
    { scope: 'filtered' },
  );

  api.handle(
    adminCalls.listAdminWebinars,
    ({ caller, query, body }) =>
      loadAdminWebinarPage(platform, caller, {
        page: query.page,
        tab: body.status,
        search: body.search,
        speakers: body.speaker,
        categories: body.category,
        species: body.species,
        period: body.show_webinar_from,
        sort: body.sort,
      }),
    { scope: 'filtered' },
  );

  api.handle(
    adminCalls.readAdminWebinar,
    ({ caller, params }) => loadAdminWebinar(platform, caller, params.id),
    { scope: ({ params }, db) => loadWebinarScope(db, params.id) },
  );

  api.handle(
    adminCalls.createWebinar,
    async ({ tx, caller, body, files }) => ({
      webinar_id: await addWebinar(tx, platform, caller, { form: body.data, uploads: files }),
    }),
    { scope: ({ body, caller }) => [{ countries: getDraftCountries(caller, body.data) }] },
  );

  api.handle(
    adminCalls.editWebinar,
    async ({ tx, caller, body, files }) => {
      const { data: form } = body;
      const removeLogo = body.is_logo_deleted || form.is_logo_deleted;
      await updateWebinar(tx, platform, caller, form.webinar_id, {
        form,
        uploads: files,
        removeLogo,
      });
      return { webinar_id: form.webinar_id };
    },
    {
      scope: async ({ body: { data } }, tx) =>
        withNewCountries(await lockWebinarScope(tx, data.webinar_id), data.webinar_country),
    },
  );

  api.handle(
    adminCalls.correctWebinar,
    async ({ tx, caller, body }) => {
      const notifiedCount = await correctDetails(tx, platform, caller, body);
      const emailNote = notifiedCount > 0 ? ' Enrolled vets are being told by mail.' : '';
      return { message: `Details corrected.${emailNote}` };
    },
    { scope: lockNamedWebinar },
  );

  api.handle(
    adminCalls.correctWebinarCredit,
    async ({ tx, caller, body }) => {
      await correctCredit(tx, platform, caller, body);
      return { message: 'Credit corrected' };
    },
    { scope: lockNamedWebinar },
  );

  api.handle(
    reissueWebinarCertificates,
    ({ tx, caller, params, body }) =>
      correctWebinarAndReissue(tx, platform, caller, params.id, body),
    { scope: ({ params, body }, tx) => lockReissueScope(tx, params.id, body.certificate_id) },
  );

  api.handle(
    adminCalls.deleteWebinar,
    async ({ tx, caller, params, query }) => {
      await removeWebinar(tx, platform, caller, params.id, query.revision);
      return { message: 'Webinar successfully deleted' };
    },
    { scope: ({ params }, tx) => lockWebinarScope(tx, params.id) },
  );

  api.handle(
    adminCalls.uploadRecording,
    async ({ tx, caller, body, files }) => {
      await setRecording(tx, platform, caller, body, files.get('video_path')?.key);
      return { message: 'File uploaded.' };
    },
    { scope: lockNamedWebinar },
  );

  api.handle(
    duplicateWebinar,
    async ({ tx, caller, body }) => ({
      webinar_id: await copyWebinar(tx, platform, caller, body.webinar_id),
    }),
    { scope: lockNamedWebinar },
  );

  api.handle(
    makeRecordingCourse,
    async ({ tx, caller, body }) => ({
      course_id: await findOrAddRecordingCourse(tx, platform, caller, body.webinar_id),
    }),
    { scope: lockNamedWebinar },
  );

  api.handle(
    assignWebinarSpeaker,
    async ({ tx, caller, body }) => {
      const { id, title } = await lockWebinar(tx, body.webinar_id);
      const path = `/webinarAdminDetail?id=${id}`;
      const webinar = { table: webinarAssignments, label: 'webinar', id, title, path } as const;
      return saveAssignment(tx, platform, caller, webinar, body);
    },
    { scope: lockNamedWebinar },
  );
}
