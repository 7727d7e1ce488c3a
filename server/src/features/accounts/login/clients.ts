import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, SECOND } from '../../../platform/clock';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { toNetworkKey } from '../../../platform/rate-limits/network';
import { hashToken, createToken } from '../../../platform/secrets/tokens';
import { knownNetworks, type Account } from '../tables';

// An attacker can use up an account's rate limits. So the owner's browser and networks, known from
// earlier logins, are counted separately.

const browserCookie = 'vp_browser';
const rememberedDays = 365;

/** The sender of a request. Without a `reply`, no browser cookie is set. */
export interface Client {
  request: FastifyRequest;
  reply?: FastifyReply;
}

/** Decides which rate limits a request about an account counts against. */
export interface RateLimitSource {
  kind: 'known-browser' | 'known-network' | 'unknown-network' | 'login';
  id: string;
}

type Owner = Pick<Account, 'id' | 'email' | 'passwordHash'>;

const getNetworkKey = (email: string, ip: string) =>
  hashToken(JSON.stringify([email, toNetworkKey(ip)]));

// The password hash is salted, so this cannot be forged, and a new password invalidates it.
const signBrowserId = (id: string, passwordHash: string) => `${id}.${hashToken(passwordHash + id)}`;

/** `account` is the account with this `email`, if there is one. */
export async function loadRateLimitSource(
  { db, clock }: Platform,
  { request: { ip, cookies } }: Client,
  email: string,
  account: Owner | undefined,
): Promise<RateLimitSource> {
  const cookie = cookies[browserCookie] ?? '';
  const [id = ''] = cookie.split('.');
  const expected = account?.passwordHash && signBrowserId(id, account.passwordHash);
  // Compares hashes, so that the comparison's timing reveals nothing.
  if (expected && hashToken(cookie) === hashToken(expected)) return { kind: 'known-browser', id };

  const knownCount = await db.$count(
    knownNetworks,
    and(eq(knownNetworks.key, getNetworkKey(email, ip)), gt(knownNetworks.expiresAt, clock.now())),
  );
  return { kind: knownCount ? 'known-network' : 'unknown-network', id: toNetworkKey(ip) };
}

/** Records the client's browser and network as the owner's. Call it after authentication. */
export async function rememberClient(
  tx: Db,
  { clock, settings }: Platform,
  { request, reply }: Client,
  { id, email, passwordHash }: Owner,
): Promise<void> {
  const row = {
    accountId: id,
    expiresAt: dayjs.utc(clock.now()).add(rememberedDays, 'day').toDate(),
  };
  await tx
    .insert(knownNetworks)
    .values({ key: getNetworkKey(email, request.ip), ...row })
    .onConflictDoUpdate({ target: knownNetworks.key, set: row });
  if (!passwordHash) return;
  reply?.setCookie(browserCookie, signBrowserId(createToken(), passwordHash), {
    path: '/api/login',
    httpOnly: true,
    sameSite: 'strict',
    secure: settings.publicUrl.startsWith('https:'),
    maxAge: (rememberedDays * DAY) / SECOND,
  });
}
