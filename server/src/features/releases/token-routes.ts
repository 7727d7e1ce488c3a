import { dayjs } from '@vetportal/contract/dayjs';
import * as calls from '@vetportal/contract/releases';
import { eq } from 'drizzle-orm';
import { expectOne } from '../../platform/db/rows';
import { firstOrNotFound, UnauthorizedError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { hashToken, createToken } from '../../platform/secrets/tokens';
import { accounts } from '../accounts';
import { releaseTokens } from './tables';
import { revokeTokens } from './tokens';

export function tokenRoutes(api: Api, platform: Platform): void {
  const { db, clock, audit } = platform;

  api.handle(
    calls.listReleaseTokens,
    async () => {
      const rows = await db
        .select()
        .from(releaseTokens)
        .orderBy(releaseTokens.module, releaseTokens.id);
      return rows.map(({ id, module, label, createdBy, createdAt, expiresAt }) => ({
        id,
        module,
        label,
        created_by: createdBy,
        created_at: createdAt.toISOString(),
        expires_at: expiresAt?.toISOString() ?? null,
        expired: expiresAt !== null && expiresAt <= clock.now(),
      }));
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.createReleaseToken,
    async ({ tx, body, caller }) => {
      // Locked, so that an admin who is being removed cannot leave a token behind.
      const stillAdmin = await tx
        .select({ id: accounts.id })
        .from(accounts)
        .where(eq(accounts.id, caller.id))
        .for('share');
      if (stillAdmin.length === 0) throw new UnauthorizedError('Please log in.');

      // The prefix lets a secret scanner recognise a leaked token.
      const token = `vprt_${createToken()}`;
      const days = body.expires_in_days ?? calls.releaseTokenDays.default;
      const row = {
        module: body.module,
        label: body.label,
        tokenHash: hashToken(token),
        createdBy: caller.email,
        createdAt: clock.now(),
        expiresAt: dayjs.utc(clock.now()).add(days, 'day').toDate(),
      };
      const { id } = expectOne(await tx.insert(releaseTokens).values(row).returning());
      await audit(tx, caller, 'Made release token', `${body.module}: ${body.label}`);
      return { id, token, expires_at: row.expiresAt.toISOString() };
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.revokeReleaseToken,
    async ({ tx, params, caller }) => {
      const revoked = await revokeTokens(tx, platform, eq(releaseTokens.id, params.id), caller);
      firstOrNotFound(revoked, 'release token');
    },
    { scope: 'portal' },
  );
}
