import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import type { Feature } from '../../platform/feature';
import { courses } from '../courses';
import { announcementMail } from './announcement-mail';
import { historyRoutes } from './history-routes';
import { sendingRoutes } from './sending-routes';
import { announcements } from './tables';

export const hasAnnouncement = (db: Db): Promise<boolean> => hasRow(db, announcements);

/** Admins' messages to many vets, and the history of all bulk mail. */
export const announcementsFeature: Feature = {
  start(api, platform) {
    sendingRoutes(api, platform);
    historyRoutes(api, platform);
  },
  resources: [{ label: 'course', id: courses.id, idFields: ['unfinished_course_id'] }],
  bulkMail: [announcementMail],
};
