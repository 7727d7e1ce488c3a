import { HOUR, MINUTE } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { declareAssignmentRemoval } from '../speakers';
import { adminRoutes } from './admin-routes';
import { registerAnnouncementWorker } from './announcements';
import { certifyEndedWebinars } from './attendance/sync-certificates';
import { attendanceRoutes } from './attendance/routes';
import { evaluationRoutes } from './evaluation-routes';
import { releaseLastWebinarEvaluations } from './last-evaluations';
import { loadPersonalData } from './personal-data';
import { sendReminders } from './reminders';
import { vetRoutes } from './routes';
import { webinarAssignments, webinars } from './tables';

export { hasPublishedWebinar, loadWebinarAdoption } from './dashboard-figures';
export { isPublished as isWebinarVisibleToVets } from './find-webinar';
export { releaseLastWebinarEvaluations };
export { loadVetWebinar } from './vet-views';
export { isWebinarInScope, loadWebinarScope, lockWebinarScope } from './scope';
export { createWebinarSearch } from './search-source';
export { describeLocalTimes } from './emails';
export { loadPublishedWebinar, loadUpcomingWebinars } from './summary';
export { webinarAssignments, webinars } from './tables';
export { loadVetWebinars } from './vet-history';

/** Live sessions held on another service: scheduling, enrolment, attendance and recordings. */
export const webinarsFeature: Feature = {
  start(api, platform) {
    vetRoutes(api, platform);
    adminRoutes(api, platform);
    attendanceRoutes(api, platform);
    evaluationRoutes(api, platform);
    registerAnnouncementWorker(platform);
    platform.jobs.every(MINUTE, 'webinar-reminders', () => sendReminders(platform));
    platform.jobs.every(MINUTE, 'webinar-certificates', () => certifyEndedWebinars(platform));
    platform.jobs.every(HOUR, 'webinar-evaluations', () => releaseLastWebinarEvaluations(platform));
  },
  resources: [{ label: 'webinar', id: webinars.id, idFields: ['webinar_id'] }],
  personalData: loadPersonalData,
  sqlDeclarations: declareAssignmentRemoval(webinarAssignments),
};
