import { MINUTE } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { deliverAnnouncements } from './announcements';
import { certifyEndedWebinars } from './attendance/certifying';
import { attendanceRoutes } from './attendance/routes';
import { personalData } from './personal-data';
import { sendReminders } from './reminders';
import { adminRoutes, vetRoutes } from './routes';
import { webinars } from './tables';

export { hasPublishedWebinar, loadWebinarAdoption } from './figures';
export { isPublished as isWebinarVisibleToVets } from './finding';
export { upcomingWebinars } from './summary';
export { webinars } from './tables';

/** Live sessions held on another service: scheduling, enrolment, attendance and recordings. */
export const webinarsFeature: Feature = {
  start(api, platform) {
    vetRoutes(api, platform);
    adminRoutes(api, platform);
    attendanceRoutes(api, platform);
    deliverAnnouncements(platform);
    platform.jobs.every(MINUTE, 'webinar-reminders', () => sendReminders(platform));
    platform.jobs.every(MINUTE, 'webinar-certificates', () => certifyEndedWebinars(platform));
  },
  subjects: [{ thing: 'webinar', id: webinars.id, namedBy: ['webinar_id'] }],
  personalData,
};
