import { reissueWebinarCertificates } from '@vetportal/contract/certificates';
import * as vetCalls from '@vetportal/contract/webinars';
import * as adminCalls from '@vetportal/contract/webinars-admin';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { certificateOnWire } from '../certificates';
import { adminWebinar, adminWebinars } from './admin-views';
import { certificateFor } from './attendance/certifying';
import { reissueWithWebinar } from './attendance/reissuing';
import { addWebinar, reviseWebinar } from './authoring';
import { calendarEntry } from './calendar';
import { correctDetails, removeWebinar, setRecording } from './changes';
import { enrol, unenrol } from './enrolment';
import { filterMenus } from './filters';
import { findWebinar, isPublished } from './finding';
import { join } from './joining';
import { isListedFor, loadRevisions, vetWebinar, vetWebinars } from './vet-views';

export function vetRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle(vetCalls.listVetWebinars, ({ caller, query, body }) =>
    vetWebinars(platform, caller, {
      page: query.page,
      tab: body.webinar_type,
      search: body.search_value,
      speakers: body.webinar_speaker,
      categories: body.webinar_category,
      species: body.webinar_species,
      languages: body.webinar_language,
      period: body.show_content_from,
    }),
  );

  api.handle(vetCalls.vetWebinarMenus, ({ caller }) => filterMenus(db, isListedFor(caller)));

  api.handle(vetCalls.readVetWebinar, ({ caller, params }) =>
    vetWebinar(platform, caller, params.id),
  );

  api.handle(vetCalls.listWebinarRevisions, ({ body }) =>
    loadRevisions(db, { ids: body.webinar_ids }),
  );

  api.handle(vetCalls.registerForWebinar, async ({ tx, caller, body }) => {
    const enrolling = body.type === 'register';
    await (enrolling ? enrol : unenrol)(tx, platform, caller, body.webinar_id);
    return { message: enrolling ? 'Registered successfully' : 'Unregistered successfully' };
  });

  api.handle(vetCalls.joinWebinar, async ({ tx, caller, body }) => ({
    webinar_link: await join(tx, platform, caller, body.webinar_id, {
      onlyIfJoined: body.only_if_joined,
    }),
  }));

  api.handle(vetCalls.webinarCalendarEntry, async ({ params }) =>
    calendarEntry(platform, await findWebinar(db, params.id, isPublished), { method: 'PUBLISH' }),
  );

  api.handle(vetCalls.webinarCertificate, async ({ tx, caller, body }) =>
    certificateOnWire(platform, await certificateFor(tx, platform, caller, body.webinar_id)),
  );
}

export function adminRoutes(api: Api, platform: Platform): void {
  api.handle(adminCalls.adminWebinarMenus, async () => {
    const menus = await filterMenus(platform.db);
    return {
      ...menus,
      country: menus.webinar_country,
      category: menus.webinar_category,
      species: menus.webinar_species,
      language: menus.webinar_language,
      server_time: platform.clock.now().toISOString(),
    };
  });

  api.handle(adminCalls.listAdminWebinars, ({ query, body }) =>
    adminWebinars(platform, {
      page: query.page,
      tab: body.status,
      search: body.search,
      speakers: body.speaker,
      categories: body.category,
      species: body.species,
      period: body.show_webinar_from,
    }),
  );

  api.handle(adminCalls.readAdminWebinar, ({ params }) => adminWebinar(platform, params.id));

  api.handle(adminCalls.createWebinar, async ({ tx, caller, body, files }) => ({
    webinar_id: await addWebinar(tx, platform, caller, { form: body.data, uploads: files }),
  }));

  api.handle(adminCalls.editWebinar, async ({ tx, caller, body, files }) => {
    const { data: form } = body;
    const removeLogo = body.is_logo_deleted || form.is_logo_deleted;
    await reviseWebinar(tx, platform, caller, form.webinar_id, {
      form,
      uploads: files,
      removeLogo,
    });
    return { webinar_id: form.webinar_id };
  });

  api.handle(adminCalls.correctWebinar, async ({ tx, caller, body }) => {
    const told = await correctDetails(tx, platform, caller, body);
    const news = told > 0 ? ' Enrolled vets are being told by mail.' : '';
    return { message: `Details corrected.${news}` };
  });

  api.handle(reissueWebinarCertificates, ({ tx, caller, params, body }) =>
    reissueWithWebinar(tx, platform, caller, params.id, body),
  );

  api.handle(adminCalls.deleteWebinar, async ({ tx, caller, params, query }) => {
    await removeWebinar(tx, platform, caller, params.id, query.revision);
    return { message: 'Webinar successfully deleted' };
  });

  api.handle(adminCalls.uploadRecording, async ({ tx, caller, body, files }) => {
    await setRecording(tx, platform, caller, body, files.get('video_path')?.key);
    return { message: 'File uploaded.' };
  });
}
