import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { oneTimeTokens, type TokenPurpose } from './tables';
import { hashToken, createToken } from '../../platform/secrets/tokens';

/** Returns the new token. Only its hash is stored. */
export async function issueOneTimeToken(
  db: Db,
  values: Omit<typeof oneTimeTokens.$inferInsert, 'tokenHash'>,
): Promise<string> {
  const token = createToken();
  await db.insert(oneTimeTokens).values({ ...values, tokenHash: hashToken(token) });
  return token;
}

/** Matches this token's row, if it is unexpired and has one of the `purposes`. */
export function matchesValidToken(
  token: string,
  purposes: TokenPurpose[],
  now: Date,
): SQL | undefined {
  return and(
    eq(oneTimeTokens.tokenHash, hashToken(token)),
    inArray(oneTimeTokens.purpose, purposes),
    gt(oneTimeTokens.expiresAt, now),
  );
}
