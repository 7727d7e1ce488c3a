import { dayjs } from '@vetportal/contract/dayjs';
import * as calls from '@vetportal/contract/releases';
import { eq, inArray, type SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../../platform/db/database';
import { ForbiddenError, UnauthorizedError } from '../../platform/errors';
import type { Caller, Team } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { hashToken } from '../../platform/secrets/tokens';
import { releaseTokens } from './tables';

export async function identifyTeam({ db, clock }: Platform, token: string): Promise<Team | null> {
  const [row] = await db
    .select()
    .from(releaseTokens)
    .where(eq(releaseTokens.tokenHash, hashToken(token)));
  if (!row) return null;
  const { module, label, expiresAt } = row;
  if (expiresAt && expiresAt <= clock.now()) {
    const day = dayjs.utc(expiresAt).format('YYYY-MM-DD');
    throw new UnauthorizedError(
      `The release token "${label}" expired on ${day}. A master admin can make a new one under Management, Releases.`,
      { code: calls.releaseTokenExpiredCode },
    );
  }
  return { module, label };
}

/** Returns the publisher's name. Throws unless they may manage all of these modules. */
export function requirePublisher({ team, caller }: FastifyRequest, names: string[]): string {
  if (caller) return caller.email;
  if (!team || names.some((name) => name !== team.module)) {
    throw new ForbiddenError(`This token is for ${team?.module} only.`);
  }
  return `Release token "${team.label}"`;
}

/** Returns the module and label of each revoked token. */
export async function revokeTokens(
  tx: Db,
  { audit }: Pick<Platform, 'audit'>,
  condition: SQL,
  caller: Pick<Caller, 'email'>,
): Promise<string[]> {
  const revoked = await tx.delete(releaseTokens).where(condition).returning();
  const names = revoked.map(({ module, label }) => `${module}: ${label}`);
  for (const name of names) await audit(tx, caller, 'Revoked release token', name);
  return names;
}

/** Revokes the tokens that these admins created. Returns a message listing them, or null. */
export async function revokeAdminsTokens(
  tx: Db,
  platform: Pick<Platform, 'audit'>,
  emails: string[],
  caller: Pick<Caller, 'email'>,
): Promise<string | null> {
  const revoked = await revokeTokens(
    tx,
    platform,
    inArray(releaseTokens.createdBy, emails),
    caller,
  );
  return revoked.length > 0 ? `Release tokens revoked: ${revoked.join('; ')}` : null;
}
