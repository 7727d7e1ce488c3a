import type { Checked } from '@vetportal/contract/call';
import type { reissueWebinarCertificates } from '@vetportal/contract/certificates';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { reissueForWebinar } from '../../certificates';
import { webinars, webinarSpeakers } from '../tables';

/**
 * Corrects the webinar along with its certificates, so that its page agrees with them and attendance
 * marked later earns the same. A deleted webinar has only its certificates left to correct.
 */
export async function reissueWithWebinar(
  tx: Db,
  platform: Platform,
  admin: Caller,
  id: number,
  details: Checked<typeof reissueWebinarCertificates, 'body'>,
): Promise<{ message: string }> {
  const { title, speaker, credit, accreditation_number: accreditationNumber } = details;
  // A stale screen is refused by its certificate's revision: only a reissue changes these details.
  const revision = sql`${webinars.revision} + 1`;
  // First, since this locks the row, as every change of attendance does before certificates.
  await tx
    .update(webinars)
    .set({ title, credit, accreditationNumber, revision })
    .where(eq(webinars.id, id));
  if (speaker) {
    const first = and(eq(webinarSpeakers.webinarId, id), eq(webinarSpeakers.position, 0));
    await tx.update(webinarSpeakers).set({ name: speaker }).where(first);
  }
  return reissueForWebinar(platform, tx, admin, id, details);
}
