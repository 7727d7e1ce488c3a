import type { Feature } from '../../platform/feature';
import { embedFile } from '../../platform/files/embedded-files';
import { loadImportedCredits } from '../imports';
import { loadOutsideActivities } from './record';
import { recordRoutes } from './record-routes';
import { targetRoutes } from './target-routes';
import { toImportedCreditResponse, toOutsideActivityResponse } from './responses';

/** Each vet's CPD record: certificates, outside activities and progress to the country's target. */
export const cpdFeature: Feature = {
  start(api, platform) {
    recordRoutes(api, platform);
    targetRoutes(api, platform);
  },
  async personalData(db, accountId) {
    const activities = await loadOutsideActivities(db, accountId);
    return {
      imported_credits: (await loadImportedCredits(db, accountId)).map(toImportedCreditResponse),
      outside_activities: activities.map((activity) => ({
        ...toOutsideActivityResponse(activity),
        evidence: embedFile(activity.evidence),
      })),
    };
  },
};
