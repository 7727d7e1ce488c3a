import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { tickets, type TicketPurpose } from './tables';
import { hashOf, newToken } from '../../platform/secrets/tokens';

/** Returns the new token. Only its hash is stored. */
export async function issueTicket(
  db: Db,
  ticket: Omit<typeof tickets.$inferInsert, 'tokenHash'>,
): Promise<string> {
  const token = newToken();
  await db.insert(tickets).values({ ...ticket, tokenHash: hashOf(token) });
  return token;
}

/** Matches this token's row, if it is unexpired and has one of the `purposes`. */
export function liveTicket(token: string, purposes: TicketPurpose[], now: Date): SQL | undefined {
  return and(
    eq(tickets.tokenHash, hashOf(token)),
    inArray(tickets.purpose, purposes),
    gt(tickets.expiresAt, now),
  );
}
