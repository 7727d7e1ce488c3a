import type { Validated } from '@vetportal/contract/call';
import type { reissueWebinarCertificates } from '@vetportal/contract/certificates';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { reissueForWebinar } from '../../certificates';
import { webinars, webinarSpeakers } from '../tables';

/**
 * Corrects the webinar along with its certificates, so that its page and any certificates issued
 * later match them. If the webinar has been deleted, only its certificates are corrected.
 */
export async function correctWebinarAndReissue(
  tx: Db,
  platform: Platform,
  admin: Caller,
  id: number,
  details: Validated<typeof reissueWebinarCertificates, 'body'>,
): Promise<{ message: string }> {
  const { title, speaker, credit, accreditation_number: accreditationNumber } = details;
  // The webinar's revision is not checked. Once there are certificates, only a reissue changes these
  // details, so the certificate's revision is enough to reject a stale form.
  const revision = sql`${webinars.revision} + 1`;
  // Update the webinar first: attendance changes also lock its row before the certificates.
  await tx
    .update(webinars)
    .set({ title, credit, accreditationNumber, revision })
    .where(eq(webinars.id, id));
  if (speaker) {
    const isFirstSpeaker = and(eq(webinarSpeakers.webinarId, id), eq(webinarSpeakers.position, 0));
    await tx.update(webinarSpeakers).set({ name: speaker }).where(isFirstSpeaker);
  }
  return reissueForWebinar(platform, tx, admin, id, details);
}
