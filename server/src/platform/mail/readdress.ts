import { eq } from 'drizzle-orm';
import type { Db } from '../db/database';
import type { Email } from './email';
import { isAddressedTo, unsentMail } from './tables';

/**
 * Moves the waiting and the failed mail of one address to another. Mail with a code or a single-use
 * link is dropped instead, because a change of address cancels those.
 */
export async function readdressUnsentMail(tx: Db, from: string, to: string): Promise<void> {
  const rows = await tx.select().from(unsentMail).where(isAddressedTo(from)).for('update');
  for (const { id, email } of rows) {
    const isThisMail = eq(unsentMail.id, id);
    if (email.code || email.action?.url.includes('?token=')) {
      await tx.delete(unsentMail).where(isThisMail);
    } else {
      await tx
        .update(unsentMail)
        .set({ email: withRecipient(email, to) })
        .where(isThisMail);
    }
  }
}

// A calendar acts on an invitation only if it names the recipient. Its line may be folded.
function withRecipient({ calendar, ...email }: Email, to: string): Email {
  const renameAttendee = (content: string) =>
    content.replace(/^ATTENDEE.*(\r\n .*)*/m, (line) =>
      line.replaceAll('\r\n ', '').replaceAll(email.to, () => to),
    );
  return {
    ...email,
    to,
    calendar: calendar && { ...calendar, content: renameAttendee(calendar.content) },
  };
}
