import { eq } from 'drizzle-orm';
import type { Feature } from '../../platform/feature';
import { startSending } from './sending';
import { unsubscribedVets } from './tables';
import { createUnsubscribeLinks } from './unsubscribe-links';

export { estimateSending } from './daily-limit';
export type { BulkMailContent, BulkMailKind } from './kind';
export { countRecipients, holdMailings, queueBulkMail } from './queue';
export { mailings } from './tables';

/** The queue that announcements, invitations and reminders share, and unsubscribing from them. */
export const bulkMailFeature: Feature = {
  start(_api, platform, features) {
    const kinds = features.flatMap((feature) => feature.bulkMail ?? []);
    const links = createUnsubscribeLinks(platform);
    startSending(platform, kinds, links);
  },
  async personalData(db, accountId) {
    const [row] = await db
      .select()
      .from(unsubscribedVets)
      .where(eq(unsubscribedVets.accountId, accountId));
    return { announcements: { unsubscribedAt: row?.unsubscribedAt ?? null } };
  },
};
