import * as calls from '@vetportal/contract/releases';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import { found } from '../../platform/errors';
import type { Team } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { hashOf, newToken } from '../../platform/secrets/tokens';
import { releaseTokens } from './tables';

export async function identifyTeam(db: Db, token: string): Promise<Team | null> {
  const { module, label, tokenHash } = releaseTokens;
  const [team] = await db
    .select({ module, label })
    .from(releaseTokens)
    .where(eq(tokenHash, hashOf(token)));
  return team ?? null;
}

export function tokenRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(calls.listReleaseTokens, async () => {
    const rows = await db
      .select()
      .from(releaseTokens)
      .orderBy(releaseTokens.module, releaseTokens.id);
    return rows.map(({ id, module, label, createdBy, createdAt }) => ({
      id,
      module,
      label,
      created_by: createdBy,
      created_at: createdAt.toISOString(),
    }));
  });

  api.handle(calls.createReleaseToken, async ({ tx, body, caller }) => {
    // The prefix lets a secret scanner recognise one that has leaked.
    const token = `vprt_${newToken()}`;
    const row = {
      ...body,
      tokenHash: hashOf(token),
      createdBy: caller.email,
      createdAt: clock.now(),
    };
    const { id } = only(await tx.insert(releaseTokens).values(row).returning());
    await audit(tx, caller, 'Made release token', `${body.module}: ${body.label}`);
    return { id, token };
  });

  api.handle(calls.revokeReleaseToken, async ({ tx, params, caller }) => {
    const gone = await tx.delete(releaseTokens).where(eq(releaseTokens.id, params.id)).returning();
    const { module, label } = found(gone, 'release token');
    await audit(tx, caller, 'Revoked release token', `${module}: ${label}`);
  });
}
