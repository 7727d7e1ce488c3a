import { eq } from 'drizzle-orm';
import type { Feature } from '../../platform/feature';
import { startSending } from './sending';
import { serveUnsubscribePages, subscriptionRoutes } from './subscription-routes';
import { unsubscribedVets } from './tables';
import { createUnsubscribeLinks } from './unsubscribe-links';

export { cancelUnsent, resumeMailingOnHold } from './controls';
export { createUnsubscribeLinks, unsubscribePath } from './unsubscribe-links';
export { estimateSending } from './daily-limit';
export type { BulkMailContent, BulkMailKind } from './kind';
export { countRecipients, putMailingsOnHold, queueBulkMail } from './queue';
export { countSubscribedVets } from './subscriptions';
export { mailingRecipients, mailings } from './tables';

/** The queue that announcements, invitations and reminders share, and unsubscribing from them. */
export const bulkMailFeature: Feature = {
  start(api, platform, features) {
    const kinds = features.flatMap((feature) => feature.bulkMail ?? []);
    const links = createUnsubscribeLinks(platform);
    startSending(platform, kinds, links);
    subscriptionRoutes(api, platform);
    serveUnsubscribePages(api.app, platform, links);
  },
  async personalData(db, accountId) {
    const [row] = await db
      .select()
      .from(unsubscribedVets)
      .where(eq(unsubscribedVets.accountId, accountId));
    return { announcements: { unsubscribedAt: row?.unsubscribedAt ?? null } };
  },
};
