import { eq } from 'drizzle-orm';
import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { embedFile } from '../../platform/files/embedded-files';
import { loadImportedCredits } from '../imports';
import { loadOutsideActivities } from './record';
import { recordRoutes } from './record-routes';
import { targetRoutes } from './target-routes';
import { toImportedCreditResponse, toOutsideActivityResponse } from './responses';
import { renewalWarnings } from './tables';
import { queueRenewalWarnings } from './warnings/queue-warnings';
import { renewalWarningMail } from './warnings/warning-mail';

export { loadRenewalStatus } from './progress';

export { loadVetRecord } from './record';

/** Each vet's CPD record: certificates, outside activities and progress to the country's target. */
export const cpdFeature: Feature = {
  start(api, platform) {
    recordRoutes(api, platform);
    targetRoutes(api, platform);
    platform.jobs.every(HOUR, 'queue-renewal-warnings', () => queueRenewalWarnings(platform));
  },
  bulkMail: [renewalWarningMail],
  async personalData(db, accountId) {
    const activities = await loadOutsideActivities(db, accountId);
    const { expiresOn, daysAhead, sentAt } = renewalWarnings;
    return {
      renewal_warnings: await db
        .select({ expiresOn, daysAhead, sentAt })
        .from(renewalWarnings)
        .where(eq(renewalWarnings.accountId, accountId))
        .orderBy(expiresOn, sentAt),
      imported_credits: (await loadImportedCredits(db, accountId)).map(toImportedCreditResponse),
      outside_activities: activities.map((activity) => ({
        ...toOutsideActivityResponse(activity),
        evidence: embedFile(activity.evidence),
      })),
    };
  },
};
