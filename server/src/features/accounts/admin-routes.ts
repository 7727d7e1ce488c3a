import * as calls from '@vetportal/contract/credentials';
import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { object } from 'yup';
import { after, MINUTE, SECOND } from '../../platform/clock';
import { bearerToken } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import { check } from '../../platform/http/validation';
import type { Platform } from '../../platform/platform';
import { addressOfLink, redeemAdminLink } from './admins';
import { hashPassword } from './hashing';
import { endLogin, startLogin } from './logins';
import { providerOf } from './provider';
import { accounts, tickets } from './tables';
import { issueTicket, liveTicket } from './tickets';
import { holderOnWire, withProfileStatus } from './wire';

const secretsCookie = 'vp_sign_on';
const ticketCookie = 'vp_ticket';
const ticketLife = 2 * MINUTE;

const problemPage = (problem: calls.SignOnProblem) => `/login?problem=${problem}`;

/** How admins come in: by single sign-on, or by a link that sets their password. */
export function adminRoutes(api: Api, platform: Platform): void {
  const { db, clock, settings, log } = platform;
  const provider = providerOf(settings);
  const cookie = {
    path: '/api/login',
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl.startsWith('https:'),
  } as const;
  const logged = (err: unknown) => {
    // The library's message is the same for every refusal; `error` is the provider's own code.
    log.warn({ err, providerError: (err as { error?: unknown }).error }, 'Single sign-on failed');
    return undefined;
  };

  api.handle(calls.openAdminLogin, async ({ query, request, reply }) => {
    if (!provider) return reply.redirect('/adminLogin');
    // The provider returns to PUBLIC_URL, so the cookie must be set on that host.
    if (request.host !== new URL(settings.publicUrl).host && !query.moved) {
      return reply.redirect(`${settings.publicUrl}${calls.openAdminLogin.path}?moved=1`);
    }
    const begun = await provider.begin().catch(logged);
    if (!begun) return reply.redirect(problemPage('unreachable'));
    const maxAge = (15 * MINUTE) / SECOND;
    return reply.setCookie(secretsCookie, begun.secrets, { ...cookie, maxAge }).redirect(begun.url);
  });

  api.handle(calls.returnFromProvider, async ({ request, reply }) => {
    reply.clearCookie(secretsCookie, cookie);
    const { search } = new URL(request.url, settings.publicUrl);
    const email = await provider
      ?.finish(search, request.cookies[secretsCookie] ?? '')
      .catch(logged);
    if (email === undefined) return reply.redirect(problemPage('failed'));
    if (email === null) log.warn('Single sign-on failed: the provider sent no verified address');

    const [admin] = await db
      .select({ id: accounts.id })
      .from(accounts)
      .where(and(eq(accounts.email, email ?? ''), eq(accounts.standing, 'admin')));
    if (!admin) return reply.redirect(problemPage('not-admin'));

    const expiresAt = after(clock.now(), ticketLife);
    const ticket = await issueTicket(db, { purpose: 'sign-on', accountId: admin.id, expiresAt });
    const maxAge = ticketLife / SECOND;
    return reply.setCookie(ticketCookie, ticket, { ...cookie, maxAge }).redirect('/admin');
  });

  async function redeemTicket({ cookies }: FastifyRequest): Promise<string | undefined> {
    const wanted = liveTicket(cookies[ticketCookie] ?? '', ['sign-on'], clock.now());
    const [ticket] = await db.delete(tickets).where(wanted).returning();
    return ticket?.accountId ? startLogin(db, ticket.accountId, clock.now()) : undefined;
  }

  api.handle(
    calls.readUserInfo,
    ({ caller, request, reply }) => {
      reply.clearCookie(ticketCookie, cookie);
      return [{ ...withProfileStatus(holderOnWire(caller)), token: request.token }];
    },
    { findToken: redeemTicket },
  );

  api.handle(calls.leaveAsAdmin, async ({ request, reply }) => {
    const token = bearerToken(request);
    if (token) await endLogin(db, token);
    const atProvider = await provider?.logoutUrl().catch(logged);
    return reply.clearCookie(ticketCookie, cookie).redirect(atProvider ?? '/login');
  });

  api.handle(calls.readAdminLink, async ({ body }) => ({
    email: await addressOfLink(db, body.token, clock.now()),
    needs_password: !provider,
  }));

  api.handle(calls.redeemAdminLink, {
    async prepare({ body }) {
      if (!provider) check(object({ password: calls.newPassword() }), body);
      // Checked here too, so that a made-up link costs no hashing.
      await addressOfLink(db, body.token, clock.now());
      return !provider && body.password ? hashPassword(body.password) : undefined;
    },
    run: async ({ tx, body }, passwordHash) => ({
      id_token: await redeemAdminLink(tx, platform, {
        ...body,
        name: body.full_name,
        passwordHash,
      }),
    }),
  });
}
