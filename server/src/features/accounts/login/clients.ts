import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, SECOND } from '../../../platform/clock';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { networkOf } from '../../../platform/rate-limits/network';
import { hashOf, newToken } from '../../../platform/secrets/tokens';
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
export interface Source {
  kind: 'known-browser' | 'known-network' | 'unknown-network' | 'login';
  id: string;
}

type Owner = Pick<Account, 'id' | 'email' | 'passwordHash'>;

const networkKey = (email: string, ip: string) => hashOf(JSON.stringify([email, networkOf(ip)]));

// The password hash is salted, so this cannot be forged, and a new password invalidates it.
const signBrowserId = (id: string, passwordHash: string) => `${id}.${hashOf(passwordHash + id)}`;

/** `account` is the account with this `email`, if there is one. */
export async function loadSource(
  { db, clock }: Platform,
  { request: { ip, cookies } }: Client,
  email: string,
  account: Owner | undefined,
): Promise<Source> {
  const cookie = cookies[browserCookie] ?? '';
  const [id = ''] = cookie.split('.');
  const expected = account?.passwordHash && signBrowserId(id, account.passwordHash);
  // Compares hashes, so that the comparison's timing reveals nothing.
  if (expected && hashOf(cookie) === hashOf(expected)) return { kind: 'known-browser', id };

  const known = await db.$count(
    knownNetworks,
    and(eq(knownNetworks.key, networkKey(email, ip)), gt(knownNetworks.expiresAt, clock.now())),
  );
  return { kind: known ? 'known-network' : 'unknown-network', id: networkOf(ip) };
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
    .values({ key: networkKey(email, request.ip), ...row })
    .onConflictDoUpdate({ target: knownNetworks.key, set: row });
  if (!passwordHash) return;
  reply?.setCookie(browserCookie, signBrowserId(newToken(), passwordHash), {
    path: '/api/login',
    httpOnly: true,
    sameSite: 'strict',
    secure: settings.publicUrl.startsWith('https:'),
    maxAge: (rememberedDays * DAY) / SECOND,
  });
}
