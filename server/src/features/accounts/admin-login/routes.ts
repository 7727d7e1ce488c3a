import * as calls from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { object } from 'yup';
import { inTransaction } from '../../../platform/db/transactions';
import { getBearerToken } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import { validate } from '../../../platform/http/validation';
import type { Platform } from '../../../platform/platform';
import { markInvitationAccepted } from '../admins/pending';
import { requireAdminLinkEmail, redeemAdminLink } from './admins';
import { hashPassword } from '../passwords/hashes';
import { endLogin, logInClient } from '../login/logins';
import { findAccountByEmail } from '../find-account';
import { validateNewPassword } from '../passwords/new-passwords';
import { createOidcProvider } from './oidc-provider';
import { logSecurityEvent } from '../security-log';
import { accounts, oneTimeTokens } from '../tables';
import { issueOneTimeToken, matchesValidToken } from '../one-time-tokens';
import { toCallerResponse, withProfileStatus } from '../responses';

const secretsCookie = 'vp_sign_on';
const signOnTokenCookie = 'vp_ticket';
const signOnSeconds = 15 * 60;
const signOnTokenSeconds = 2 * 60;

const getProblemUrl = (problem: calls.SingleSignOnError) => `/login?problem=${problem}`;

/** Admin login: by single sign-on, or by a one-time link that sets the admin's password. */
export function adminLoginRoutes(api: Api, platform: Platform): void {
  const { db, clock, settings, log } = platform;
  const provider = createOidcProvider(settings);
  const cookieOptions = {
    path: '/api/login',
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl.startsWith('https:'),
  } as const;
  const logSignOnFailure = (err: unknown) => {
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
    const signOn = await provider.begin().catch(logSignOnFailure);
    if (!signOn) return reply.redirect(getProblemUrl('unreachable'));
    const maxAge = signOnSeconds;
    return reply
      .setCookie(secretsCookie, signOn.secrets, { ...cookieOptions, maxAge })
      .redirect(signOn.url);
  });

  api.handle(calls.returnFromProvider, async ({ request, reply }) => {
    reply.clearCookie(secretsCookie, cookieOptions);
    const { search } = new URL(request.url, settings.publicUrl);
    const email = await provider
      ?.finish(search, request.cookies[secretsCookie] ?? '')
      .catch(logSignOnFailure);
    if (email === null) log.warn('Single sign-on failed: the provider sent no verified address');

    const admin = email ? await findAccountByEmail(db, email) : undefined;
    if (admin?.status !== 'admin') {
      logSecurityEvent(request, 'login_failed', admin?.id, 'single sign-on');
      return reply.redirect(getProblemUrl(email === undefined ? 'failed' : 'not-admin'));
    }

    const expiresAt = dayjs.utc(clock.now()).add(signOnTokenSeconds, 'second').toDate();
    const oneTimeToken = await issueOneTimeToken(db, {
      purpose: 'sign-on',
      accountId: admin.id,
      expiresAt,
    });
    const maxAge = signOnTokenSeconds;
    return reply
      .setCookie(signOnTokenCookie, oneTimeToken, { ...cookieOptions, maxAge })
      .redirect('/admin');
  });

  async function redeemSignOnToken(request: FastifyRequest): Promise<string | undefined> {
    const token = request.cookies[signOnTokenCookie];
    if (!token) return undefined;
    return inTransaction(db, async (tx) => {
      const condition = matchesValidToken(token, ['sign-on'], clock.now());
      const [oneTimeToken] = await tx.delete(oneTimeTokens).where(condition).returning();
      if (!oneTimeToken?.accountId) return undefined;
      const [admin] = await tx
        .select()
        .from(accounts)
        .where(eq(accounts.id, oneTimeToken.accountId));
      if (!admin) return undefined;
      await markInvitationAccepted(tx, admin.id);
      return logInClient(tx, platform, { request }, admin, 'single sign-on');
    });
  }

  api.handle(
    calls.readUserInfo,
    ({ caller, request, reply }) => {
      reply.clearCookie(signOnTokenCookie, cookieOptions);
      return [{ ...withProfileStatus(toCallerResponse(caller)), token: request.token }];
    },
    { findToken: redeemSignOnToken },
  );

  api.handle(calls.leaveAsAdmin, async ({ request, reply }) => {
    const token = getBearerToken(request);
    if (token) await endLogin(db, token);
    const providerLogoutUrl = await provider?.loadLogoutUrl().catch(logSignOnFailure);
    return reply
      .clearCookie(signOnTokenCookie, cookieOptions)
      .redirect(providerLogoutUrl ?? '/login');
  });

  api.handle(calls.readAdminLink, async ({ body }) => ({
    email: await requireAdminLinkEmail(db, body.token, clock.now()),
    needs_password: !provider,
  }));

  api.handle(calls.redeemAdminLink, {
    async prepare({ body, ...client }) {
      if (!provider) validate(object({ password: calls.newPasswordSchema() }), body);
      // Checked before the transaction too, so that an invalid link costs no password hashing.
      const email = (await requireAdminLinkEmail(db, body.token, clock.now())) ?? body.email;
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
