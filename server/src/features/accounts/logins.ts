import { createHash, randomBytes } from 'node:crypto';
import { and, eq, gt } from 'drizzle-orm';
import { after, DAY } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { accounts, logins, type Standing } from './tables';

const audienceOf: Record<Standing, Caller['audience']> = {
  incomplete: 'incomplete',
  pending: 'awaiting',
  rejected: 'awaiting',
  approved: 'vet',
  admin: 'admin',
};

const hashOf = (token: string) => createHash('sha256').update(token).digest('base64url');

/** Returns the new login's token. Only its hash is stored. */
export async function startLogin(db: Db, accountId: number, now: Date): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insert(logins)
    .values({ accountId, tokenHash: hashOf(token), expiresAt: after(now, 30 * DAY) });
  return token;
}

export async function identify({ db, clock }: Platform, token: string): Promise<Caller | null> {
  const { id, email, name, country, standing } = accounts;
  const [row] = await db
    .select({ id, email, name, country, standing, loginId: logins.id })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.accountId))
    .where(and(eq(logins.tokenHash, hashOf(token)), gt(logins.expiresAt, clock.now())));
  return row ? { ...row, audience: audienceOf[row.standing] } : null;
}
