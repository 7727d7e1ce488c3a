import * as vetCalls from '@vetportal/contract/webinars';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { toCertificateResponse } from '../certificates';
import { findOrIssueCertificate } from './attendance/sync-certificates';
import { createCalendarEntry, loadEmailContext } from './calendar';
import { enrol, unenrol } from './enrolment';
import { loadFilterMenus } from './filters';
import { requireWebinar, isPublished } from './find-webinar';
import { joinMeeting } from './join-meeting';
import { isListedForVet, loadRevisions, loadVetWebinar, loadVetWebinarPage } from './vet-views';

export function vetRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle(vetCalls.listVetWebinars, ({ caller, query, body }) =>
    loadVetWebinarPage(platform, caller, {
      page: query.page,
      tab: body.webinar_type,
      search: body.search_value,
      speakers: body.webinar_speaker,
      categories: body.webinar_category,
      species: body.webinar_species,
      languages: body.webinar_language,
      period: body.show_content_from,
      sort: body.sort,
    }),
  );

  api.handle(vetCalls.vetWebinarMenus, ({ caller }) => loadFilterMenus(db, isListedForVet(caller)));

  api.handle(vetCalls.readVetWebinar, ({ caller, params }) =>
    loadVetWebinar(platform, caller, params.id),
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
    webinar_link: await joinMeeting(tx, platform, caller, body.webinar_id, {
      onlyIfJoined: body.only_if_joined,
    }),
  }));

  api.handle(vetCalls.webinarCalendarEntry, async ({ params, reply }) => {
    const webinar = await requireWebinar(db, params.id, isPublished);
    reply.header('content-disposition', 'attachment; filename="webinar.ics"');
    return createCalendarEntry(await loadEmailContext(db, platform), webinar, {
      method: 'PUBLISH',
    });
  });

  api.handle(vetCalls.createCalendarLink, async ({ caller, params }) => {
    await requireWebinar(db, params.id, isPublished);
    return platform.downloadLinks.create(caller, vetCalls.webinarCalendarEntry, { params });
  });

  api.handle(vetCalls.webinarCertificate, async ({ tx, caller, body }) =>
    toCertificateResponse(
      platform,
      await findOrIssueCertificate(tx, platform, caller, body.webinar_id),
    ),
  );
}
