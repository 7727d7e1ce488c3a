import * as calls from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { object } from 'yup';
import { inTransaction } from '../../../platform/db/transactions';
import { bearerToken } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import { check } from '../../../platform/http/validation';
import type { Platform } from '../../../platform/platform';
import { addressOfLink, redeemAdminLink } from './admins';
import { hashPassword } from '../passwords/hashes';
import { endLogin, logInClient } from '../login/logins';
import { findAccountByEmail } from '../lookup';
import { validateNewPassword } from '../passwords/new-passwords';
import { providerOf } from './provider';
import { logSecurityEvent } from '../security-log';
import { accounts, tickets } from '../tables';
import { issueTicket, liveTicket } from '../tickets';
import { holderOnWire, withProfileStatus } from '../wire';

const secretsCookie = 'vp_sign_on';
const ticketCookie = 'vp_ticket';
const signOnSeconds = 15 * 60;
const ticketSeconds = 2 * 60;

const problemPage = (problem: calls.SignOnProblem) => `/login?problem=${problem}`;

/** Admin login: by single sign-on, or by a one-time link that sets the admin's password. */
export function adminLoginRoutes(api: Api, platform: Platform): void {
  const { db, clock, settings, log } = platform;
  const provider = providerOf(settings);
  const cookie = {
    path: '/api/login',
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl.startsWith('https:'),
  } as const;
  const logged = (err: unknown) => {
    // The library's message is the same for every failure; `error` is the provider's own code.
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
    const maxAge = signOnSeconds;
    return reply.setCookie(secretsCookie, begun.secrets, { ...cookie, maxAge }).redirect(begun.url);
  });

  api.handle(calls.returnFromProvider, async ({ request, reply }) => {
    reply.clearCookie(secretsCookie, cookie);
    const { search } = new URL(request.url, settings.publicUrl);
    const email = await provider
      ?.finish(search, request.cookies[secretsCookie] ?? '')
      .catch(logged);
    if (email === null) log.warn('Single sign-on failed: the provider sent no verified address');

    const admin = email ? await findAccountByEmail(db, email) : undefined;
    if (admin?.standing !== 'admin') {
      logSecurityEvent(request, 'login_failed', admin?.id, 'single sign-on');
      return reply.redirect(problemPage(email === undefined ? 'failed' : 'not-admin'));
    }

    const expiresAt = dayjs.utc(clock.now()).add(ticketSeconds, 'second').toDate();
    const ticket = await issueTicket(db, { purpose: 'sign-on', accountId: admin.id, expiresAt });
    const maxAge = ticketSeconds;
    return reply.setCookie(ticketCookie, ticket, { ...cookie, maxAge }).redirect('/admin');
  });

  async function redeemTicket(request: FastifyRequest): Promise<string | undefined> {
    const token = request.cookies[ticketCookie];
    if (!token) return undefined;
    return inTransaction(db, async (tx) => {
      const wanted = liveTicket(token, ['sign-on'], clock.now());
      const [ticket] = await tx.delete(tickets).where(wanted).returning();
      if (!ticket?.accountId) return undefined;
      const [admin] = await tx.select().from(accounts).where(eq(accounts.id, ticket.accountId));
      return admin && logInClient(tx, platform, { request }, admin, 'single sign-on');
    });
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
    async prepare({ body, ...client }) {
      if (!provider) check(object({ password: calls.newPassword() }), body);
      // Checked before the transaction too, so that an invalid link costs no password hashing.
      const email = (await addressOfLink(db, body.token, clock.now())) ?? body.email;
      const { password, full_name: name } = body;
      if (provider || !password) return undefined;
      const owner = { email, name };
      await validateNewPassword(platform, client, { password, field: 'password', owner });
      return hashPassword(password);
    },
    run: async ({ tx, body, ...client }, passwordHash) => ({
      id_token: await redeemAdminLink(tx, platform, client, {
        ...body,
        name: body.full_name,
        passwordHash,
      }),
    }),
  });
}
