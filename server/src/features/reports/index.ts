import { MINUTE } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { completionRoutes } from './completion/routes';
import { waitingTallySql } from './completion/tallies';
import { creditRoutes } from './credits/routes';
import { countCredits, creditTallySql } from './credits/tallies';
import { deletionSql } from './deletions';

/** Reports for regulators: who completed a course or webinar, and each vet's credits. */
export const reportsFeature: Feature = {
  start(api, platform) {
    completionRoutes(api, platform);
    creditRoutes(api, platform);
    // So that no report has more than a minute's changes to add up.
    platform.jobs.every(MINUTE, 'count-credits', async () => {
      await countCredits(platform.db);
    });
  },
  sqlDeclarations: [...creditTallySql, ...waitingTallySql, ...deletionSql],
};
