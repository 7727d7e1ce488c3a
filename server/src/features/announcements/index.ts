import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import type { Feature } from '../../platform/feature';
import type { Caller } from '../../platform/http/access';
import { overlapsAdminCountries } from '../../platform/http/scope';
import { mailings } from '../bulk-mail';
import { courses } from '../courses';
import { announcementMail } from './announcement-mail';
import { historyRoutes } from './history-routes';
import { sendingRoutes } from './sending-routes';

export const hasAnnouncement = (db: Db, caller: Caller): Promise<boolean> =>
  hasRow(
    db,
    mailings,
    and(
      eq(mailings.kind, announcementMail.name),
      overlapsAdminCountries(caller, mailings.countries),
    ),
  );

/** Admins' messages to many vets, and the history of all bulk mail. */
export const announcementsFeature: Feature = {
  start(api, platform) {
    sendingRoutes(api, platform);
    historyRoutes(api, platform);
  },
  resources: [{ label: 'course', id: courses.id, idFields: ['unfinished_course_id'] }],
  bulkMail: [announcementMail],
};
