import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Email } from '../../platform/mail/email';
import type { Platform } from '../../platform/platform';
import { querySpeakersSql } from './scope';
import { queries } from './tables';

/**
 * Tells the speakers of a query's subject that it is waiting. The email quotes nothing: a vet may
 * sign their text, and erasing the vet could not take it back.
 */
export async function notifySpeakers(
  tx: Db,
  { mail, settings }: Platform,
  queryId: number,
): Promise<void> {
  const { query, speakers } = expectOne(
    await tx
      .select({ query: queries, speakers: querySpeakersSql })
      .from(queries)
      .where(eq(queries.id, queryId)),
  );
  const topic = `queries-${query.type}-${query.subjectId}`;
  for (const speaker of speakers) {
    const email: Email = {
      to: speaker.email,
      subject: 'A query is waiting for your reply',
      paragraphs: [`A vet has asked about "${query.subjectTitle}", which is assigned to you.`],
      action: { label: 'Open your queries', url: `${settings.publicUrl}/queries` },
    };
    await mail.queue(tx, email, { bulk: true, topic, supersedes: true, throttled: true });
  }
}
