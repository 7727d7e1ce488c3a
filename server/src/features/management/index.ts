import type { Feature } from '../../platform/feature';
import { auditRoutes } from './audit-routes';
import { dashboardRoutes } from './dashboard-routes';
import { decisionRoutes } from './decision-routes';
import { failedMailRoutes } from './failed-mail-routes';
import { userRoutes } from './user-routes';

/** The admin's view of people and figures. It reads the other features, and none reads it. */
export const managementFeature: Feature = {
  start(api, platform) {
    userRoutes(api, platform);
    decisionRoutes(api, platform);
    dashboardRoutes(api, platform);
    auditRoutes(api, platform);
    failedMailRoutes(api, platform);
  },
};
